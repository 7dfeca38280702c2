package director

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	// MaxListed is the length of a person's list.
	MaxListed = 100
	// maxOrganised is how many unfinished tournaments one person may have made.
	maxOrganised = 50
)

// Listing is a tournament on somebody's list.
type Listing struct {
	ID        string            `json:"id"`
	Name      string            `json:"name,omitempty"`
	Game      string            `json:"game"`
	Pace      match.Pace        `json:"pace" enum:"now,days"`
	Status    tournament.Status `json:"status" enum:"joining,playing,bell,break,over"`
	Paused    bool              `json:"paused,omitempty"`
	Round     int               `json:"round"`
	Entrants  int               `json:"entrants"`
	Updated   time.Time         `json:"updated"`
	Organiser bool              `json:"organiser,omitempty" doc:"The caller made it."`
}

// storedListing is written with each append, so that a list reads no logs.
type storedListing struct {
	Listing
	Player string `json:"player"`
}

func listingOf(s *Snapshot) storedListing {
	public := s.public()
	return storedListing{Player: s.Organiser, Listing: Listing{
		ID: s.ID, Name: s.Request.Name, Game: s.Request.Game, Pace: s.Request.Pace, Status: public.Status, Paused: public.Paused,
		Round: public.Round, Entrants: len(public.Entrants), Updated: s.updated,
	}}
}

// List returns the tournaments of the person with some players: the unfinished ones first, and then the latest.
func (d *Director) List(ctx context.Context, players []string, limit int) ([]Listing, error) {
	texts, err := d.store.TournamentsOf(ctx, players[0], limit)
	all := []Listing{}
	for _, text := range texts {
		var stored storedListing
		if json.Unmarshal([]byte(text), &stored) == nil {
			stored.Organiser = slices.Contains(players, stored.Player)
			all = append(all, stored.Listing)
		}
	}
	return all, err
}

func (d *Director) checkUnfinished(ctx context.Context, players []string) error {
	all, err := d.List(ctx, players, math.MaxInt32)
	made := slices.DeleteFunc(all, func(l Listing) bool { return !l.Organiser || l.Status == tournament.StatusOver })
	if len(made) >= maxOrganised {
		return match.Refuse(match.TooMany, "too-many-tournaments", "you have made %d tournaments that are not over; finish one", len(made))
	}
	return err
}

// Forget takes a tournament that is over off the list of the person with some players.
func (d *Director) Forget(ctx context.Context, id string, players []string) error {
	s, err := d.Get(ctx, id)
	if err != nil {
		return err
	}
	if s.Status() != tournament.StatusOver {
		return match.Refuse(match.Invalid, "tournament-not-over", "a tournament stays on its people's lists until it is over")
	}
	return d.store.ForgetTournament(ctx, id, players[0])
}

// Withdraw ends a deleted person's part in all their tournaments. One that they made goes on if it can without them.
func (d *Director) Withdraw(ctx context.Context, players []string) error {
	all, err := d.List(ctx, players, math.MaxInt32)
	for _, l := range all {
		if l.Status != tournament.StatusOver {
			if err := d.withdrawFrom(ctx, l, players); err != nil {
				return err
			}
		}
		if err := d.store.ForgetTournament(ctx, l.ID, players[0]); err != nil {
			return err
		}
	}
	return err
}

func (d *Director) withdrawFrom(ctx context.Context, l Listing, players []string) error {
	s, err := d.Get(ctx, l.ID)
	if err != nil {
		return unlessRefusal(err)
	}
	var actions []tournament.Action
	view := s.View(players)
	for _, entrant := range view.You.Entrants {
		actions = append(actions, tournament.Action{Action: tournament.Leave, Entrant: entrant})
	}
	onCardboard := slices.ContainsFunc(view.Entrants, func(e tournament.Entrant) bool { return e.Kind == tournament.Cardboard && e.Exit == "" })
	if l.Organiser && (view.Paused || view.Status == tournament.StatusJoining || onCardboard) {
		actions = append(actions, tournament.Action{Action: tournament.Finish})
	}
	for _, a := range actions {
		// A refusal says that there is nothing left to end.
		if _, err := d.Act(ctx, l.ID, players, a); unlessRefusal(err) != nil {
			return err
		}
	}
	return nil
}

func unlessRefusal(err error) error {
	if isRefusal(err) {
		return nil
	}
	return err
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*match.Refusal](err)
	return refused
}
