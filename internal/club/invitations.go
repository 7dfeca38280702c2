package club

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// InvitationStore knows who may invite whom. Each player stands for their whole person.
type InvitationStore interface {
	PersonOf(ctx context.Context, player string) (identity.Person, error)
	// CountInvitations counts one to each guest, and lifts the host's own blocks on them. It counts
	// none if a guest has blocked the host, or has had limit of theirs on that day.
	CountInvitations(ctx context.Context, host string, guests []string, day, limit int) (blocked, tooMany bool, err error)
	// BlockInvitations stops a host's invitations to a guest.
	BlockInvitations(ctx context.Context, host, guest string) error
}

// Invitations keeps seats for people whom the host has played before.
type Invitations struct {
	store InvitationStore
	inbox Inbox
}

const (
	// dailyInvitations is from one person to another.
	dailyInvitations = 10
	maxAcquaintances = 12
)

var (
	errStranger     = match.Refuse(match.Forbidden, "not-an-opponent", "invite takes another person's seat in a match that you have played")
	errNotInvitable = match.Refuse(match.Forbidden, "not-invitable", "this person takes no invitations from you; send a link")
	errInvitedOften = match.Refuse(match.TooMany, "too-many-invitations", "one person can be invited %d times a day; send a link", dailyInvitations)
	errInvitedTwice = match.Refuse(match.Invalid, "invited-twice", "one person cannot be invited to two seats")
	errNotInvited   = match.Refuse(match.Forbidden, "not-invited", "no seat in this match is kept for you")
)

// Acquaintance is somebody whom a person has played, as they last appeared.
type Acquaintance struct {
	match.PastSeat
	Name    string `json:"name,omitempty"`
	Picture string `json:"picture,omitempty"`
}

// Acquaintances lists the people in a person's latest matches, each once, the latest first.
func (iv Invitations) Acquaintances(ctx context.Context, person identity.Person) ([]Acquaintance, error) {
	rows, err := iv.latestPlayed(ctx, person)
	if err != nil {
		return nil, err
	}
	all, known := []Acquaintance{}, slices.Clone(person.Players)
	for _, row := range rows {
		l, readable := newListing(row, person.Players)
		var stored match.Listing
		if !readable || len(l.You) == 0 || json.Unmarshal([]byte(row.Listing), &stored) != nil {
			continue
		}
		for i, seat := range stored.Seats {
			if seat.Person() == "" || seat.Outside || slices.Contains(known, seat.Person()) || len(all) == maxAcquaintances {
				continue
			}
			other, err := iv.store.PersonOf(ctx, seat.Person())
			if err != nil {
				return nil, err
			}
			known = append(known, other.Players...)
			if !other.Deleted {
				all = append(all, Acquaintance{match.PastSeat{Match: l.ID, Seat: l.Seats[i]}, seat.Name, seat.Picture})
			}
		}
	}
	return all, nil
}

func (iv Invitations) latestPlayed(ctx context.Context, person identity.Person) (all []matchlog.Row, err error) {
	for _, finished := range []bool{false, true} {
		rows, err := iv.inbox.read(ctx, func() ([]matchlog.Row, error) {
			return iv.inbox.store.List(ctx, matchlog.ListQuery{Players: person.Players, Finished: finished, Limit: PageLength})
		})
		if err != nil {
			return nil, err
		}
		all = append(all, slices.DeleteFunc(rows, func(row matchlog.Row) bool { return !row.Played })...)
	}
	slices.SortStableFunc(all, func(a, b matchlog.Row) int { return b.Updated.Compare(a.Updated) })
	return all, nil
}

// Create makes a match, and invites those whom the request names.
func (iv Invitations) Create(ctx context.Context, host string, r match.Request) (table.View, error) {
	if len(r.Invite) == 0 {
		return iv.inbox.hall.Create(ctx, host, r)
	}
	// A request that would be refused must read no logs and use up no invitation.
	created, err := r.Create(host, game.FirstLot, time.Now())
	if err != nil {
		return table.View{}, err
	}
	guests := map[string]match.Seat{}
	for seat := range r.Invite {
		guests[seat] = match.Seat{}
	}
	if _, err := match.Invite(created, guests); err != nil {
		return table.View{}, err
	}
	if err := iv.admit(ctx, host, r.Invite, guests); err != nil {
		return table.View{}, err
	}
	return iv.inbox.hall.CreateWith(ctx, host, r, guests)
}

// admit fills in the guests, and counts their invitations.
func (iv Invitations) admit(ctx context.Context, host string, named map[string]match.PastSeat, guests map[string]match.Seat) error {
	person, err := iv.store.PersonOf(ctx, host)
	if err != nil {
		return err
	}
	var invited []string
	for seat, past := range named {
		if guests[seat], err = iv.opponentAt(ctx, person, past); err != nil {
			return err
		}
		switch guest, err := iv.store.PersonOf(ctx, guests[seat].Person()); {
		case err != nil:
			return err
		case guest.Deleted:
			return errNotInvitable
		case slices.Contains(invited, guest.ID):
			return errInvitedTwice
		default:
			invited = append(invited, guest.ID)
		}
	}
	switch blocked, tooMany, err := iv.count(ctx, host, invited, dailyInvitations); {
	case blocked:
		return errNotInvitable
	case tooMany:
		return errInvitedOften
	default:
		return err
	}
}

func (iv Invitations) count(ctx context.Context, host string, guests []string, limit int) (blocked, tooMany bool, err error) {
	const secondsInDay = 24 * 60 * 60
	return iv.store.CountInvitations(ctx, host, guests, int(time.Now().Unix()/secondsInDay), limit)
}

// eitherBlocks reports whether one of two people has blocked the other.
func (iv Invitations) eitherBlocks(ctx context.Context, a, b string) (blocked bool, err error) {
	// With a limit of 0, no invitation is counted.
	if blocked, _, err = iv.count(ctx, a, []string{b}, 0); !blocked && err == nil {
		blocked, _, err = iv.count(ctx, b, []string{a}, 0)
	}
	return blocked, err
}

// opponentAt refuses a missing match as it does a foreign one, so that ids cannot be guessed here.
func (iv Invitations) opponentAt(ctx context.Context, person identity.Person, past match.PastSeat) (match.Seat, error) {
	t, err := iv.inbox.hall.Open(ctx, strings.ToLower(past.Match))
	if _, refused := errors.AsType[*match.Refusal](err); refused {
		return match.Seat{}, errStranger
	} else if err != nil {
		return match.Seat{}, err
	}
	m := t.Match()
	seat := m.Seats.Named(past.Seat)
	if !m.Played || !slices.ContainsFunc(m.Seats.Players(), person.Has) || seat == nil || seat.Outside || seat.Person() == "" || person.Has(seat.Person()) {
		return match.Seat{}, errStranger
	}
	return *seat, nil
}

// Block stops invitations from the host of a match that keeps a seat for the player, until the player invites them.
func (iv Invitations) Block(ctx context.Context, m *match.Match, player string) error {
	if m.KeptFor(player) == nil {
		return errNotInvited
	}
	return iv.store.BlockInvitations(ctx, m.Host, player)
}
