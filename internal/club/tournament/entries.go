package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/playfield/playfield/internal/play/match"
)

const (
	maxOwnEntrants, maxClaims = 8, 100
	// maxBots bounds the matches that a server plays with nobody there.
	maxBots = 32
)

func playedBy(players []string) func(*Entrant) bool {
	return func(e *Entrant) bool { return e.player != "" && slices.Contains(players, e.player) }
}

func (t *Tournament) join(players []string, a Action, now time.Time) (Event, error) {
	name, err := t.checkName(a.Name, a.Picture, 0)
	// A name that is taken is said first, even on a closed list, since it leads a child on a new device to a claim.
	switch namesake := t.named(name); {
	case namesake != nil && playedBy(players)(namesake):
		return Event{}, errJoined
	case err != nil:
		return Event{}, err
	case t.locked:
		return Event{}, errLocked
	}
	with, err := t.neighbour(players, a)
	if err != nil {
		return Event{}, err
	}
	return t.admit(Entrant{Kind: Person, Name: name, Picture: a.Picture}, with, t.early(now))
}

// neighbour returns an entrant at the device of somebody who is to play for one more, or 0.
func (t *Tournament) neighbour(players []string, a Action) (int, error) {
	switch own := where(t.entrants, playedBy(players)); {
	case len(own) >= maxOwnEntrants:
		return 0, errOwnEntrants
	case a.With != 0 && t.entrant(a.With) == nil:
		return 0, errNoEntrant
	case a.With == 0 && len(own) > 0:
		return own[0].ID, nil
	}
	return a.With, nil
}

func (t *Tournament) add(a Action, now time.Time) (_ Event, err error) {
	e := Entrant{Kind: Cardboard, Name: a.Name, Picture: a.Picture}
	switch {
	case a.Level != 0 || a.Filler:
		if _, _, err := match.ParseBot(fmt.Sprint("bot:", a.Level)); err != nil {
			return Event{}, err
		}
		if len(where(t.entrants, func(e *Entrant) bool { return e.Kind == Bot })) >= maxBots {
			return Event{}, errManyBots
		}
		e = Entrant{Kind: Bot, Name: a.Name, Level: a.Level, Filler: a.Filler}
	case a.BotPlayer != "":
		if slices.ContainsFunc(t.entrants, playedBy([]string{a.BotPlayer})) {
			return Event{}, errNameTaken
		}
		e = Entrant{Kind: OutsideBot, Name: a.Bot}
	case a.Bot != "":
		return Event{}, errNoEntrant
	}
	if e.Kind != Bot || e.Name != "" {
		if e.Name, err = t.checkName(e.Name, e.Picture, 0); err != nil {
			return Event{}, err
		}
	}
	return t.admit(e, 0, t.early(now))
}

// admit makes a newcomer the partner of somebody who has none, or else a new side.
func (t *Tournament) admit(e Entrant, with int, early bool) (Event, error) {
	e.ID = t.lastID + 1
	e.Side = cmp.Or(t.sideInNeed(e, with), e.ID)
	switch isNew := e.Side == e.ID && !e.Filler; {
	case len(t.entrants) >= MaxEntrants, isNew && len(t.competitors()) >= t.Request.mostSides(cmp.Or(t.plan.Format, t.Request.Format)):
		return Event{}, errFull
	case isNew && !t.hasPlace(early):
		return Event{}, errNoPlace
	}
	return Event{Type: Joined, Entrant: &e, With: with}, nil
}

// sideInNeed returns a team of one that a newcomer can complete, at the same device if possible, or 0.
func (t *Tournament) sideInNeed(newcomer Entrant, with int) (side int) {
	if !t.Request.Teams || newcomer.Filler || t.status != StatusJoining && len(t.rounds) >= t.plan.Rounds {
		return 0
	}
	for _, e := range t.entrants {
		// Somebody without a device would take a partner with one off the site.
		suits := (e.Kind == Cardboard) == (newcomer.Kind == Cardboard)
		if suits && !e.Filler && takesPart(e) && len(t.sides[e.Side]) == 1 && (side == 0 || e.ID == with) && !t.knockedOut(e.Side) {
			side = e.Side
		}
	}
	return side
}

// early reports whether the round has time for a match that starts now.
func (t *Tournament) early(now time.Time) bool {
	return t.status == StatusPlaying && t.left(now) >= seconds(t.plan.RoundSeconds)/2
}

// hasPlace reports whether one more side would get to play.
func (t *Tournament) hasPlace(early bool) bool {
	takesBye := early && len(t.freeByes()) > len(t.unseated())
	playsNext := len(t.rounds) < t.plan.Rounds
	switch {
	case !t.underWay():
		return t.status == StatusJoining
	case t.plan.Format == Knockout:
		return takesBye
	case t.plan.Format == RoundRobin:
		return t.Request.TableSize == 2 && len(t.draw)%2 == 1 && (takesBye || playsNext)
	}
	return takesBye || playsNext
}

// checkName returns a name as it is kept. It may be like that of the entrant self, and of no other.
func (t *Tournament) checkName(name, picture string, self int) (string, error) {
	person, err := match.NewPerson(name)
	switch namesake, badPicture := t.named(person.Name), match.CheckPicture(picture); {
	case err != nil:
		return "", err
	case person.Name == "":
		return "", errNoName
	case badPicture != nil:
		return "", badPicture
	case namesake != nil && namesake.ID != self:
		return person.Name, errNameTaken
	}
	return person.Name, nil
}

// named returns the entrant whose name reads the same, or nil.
func (t *Tournament) named(name string) *Entrant {
	wanted := reading(name)
	if i := slices.IndexFunc(t.entrants, func(e *Entrant) bool { return wanted != "" && reading(e.Name) == wanted }); i >= 0 {
		return t.entrants[i]
	}
	return nil
}

// reading drops from a name what a reader would miss: case, width, spaces and invisible characters.
func reading(name string) string {
	return norm.NFKC.String(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name)))
}

func (t *Tournament) rename(a Action) (Event, error) {
	e := t.entrant(a.Entrant)
	if e == nil {
		return Event{}, errNoEntrant
	}
	name, err := t.checkName(a.Name, a.Picture, e.ID)
	if e.Kind == Bot || e.Kind == OutsideBot {
		a.Picture = ""
	}
	return Event{Type: Renamed, ID: e.ID, Name: name, Picture: cmp.Or(a.Picture, e.Picture)}, err
}

func (t *Tournament) leaveOrReturn(players []string, a Action) (Event, error) {
	e, organiser := t.entrant(a.Entrant), slices.Contains(players, t.Organiser)
	switch {
	case e == nil:
		return Event{}, errNoEntrant
	case !organiser && !playedBy(players)(e):
		return Event{}, errNotYours
	case !organiser && e.Exit == ExitRemoved:
		return Event{}, errRemoved
	case a.Action == Remove && e.Exit != ExitRemoved:
		return Event{Type: Exited, ID: e.ID, Exit: ExitRemoved}, nil
	case a.Action == Leave && takesPart(e):
		return Event{Type: Exited, ID: e.ID, Exit: ExitLeft}, nil
	case a.Action == Return && !takesPart(e):
		return Event{Type: Returned, ID: e.ID}, nil
	}
	return Event{}, errMovedOn
}

func (t *Tournament) team(a Action) (Event, error) {
	switch e, partner := t.entrant(a.Entrant), t.entrant(a.With); {
	case e == nil || partner == nil:
		return Event{}, errNoEntrant
	case e.Filler || partner.Filler:
		return Event{}, errFiller
	case e.Side == partner.Side:
		return Event{}, errMovedOn
	}
	return Event{Type: Teamed, ID: a.Entrant, With: a.With}, nil
}
