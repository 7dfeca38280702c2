package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
)

// These routes answer for all of a device's profiles at once. Neither counts as a sign of life at a table.

// maxHousehold is several tokens for each of the profiles that a device can hold.
const maxHousehold = 200

type household struct {
	Tokens []string `json:"tokens"`
}

// answerEach gives an answer for each token. A bad one is an onlooker, so that it fails no other.
func answerEach[T any](ctx context.Context, s *server, h household, answer func(identity.Person) (T, error)) (*reply[[]T], error) {
	if len(h.Tokens) > maxHousehold {
		return nil, newProblem(http.StatusBadRequest, "bad-request", "there are more tokens than a device can hold")
	}
	answers := make([]T, len(h.Tokens))
	for i, token := range h.Tokens {
		person, err := identity.Find(ctx, s.Store, token)
		if err == nil || errors.Is(err, identity.ErrBadToken) || errors.Is(err, identity.ErrDeleted) {
			answers[i], err = answer(person)
		}
		if err != nil {
			return nil, err
		}
	}
	return &reply[[]T]{answers}, nil
}

// Part is what a profile has to do with a match.
type Part struct {
	Host bool `json:"host,omitempty"`
	// Holds has the seats that it moves for.
	Holds []string `json:"holds,omitempty"`
	// Seat is the one whose result it gets.
	Seat string `json:"seat,omitempty"`
	// Invited is the seat that is kept for it.
	Invited string `json:"invited,omitempty"`
}

func (s *server) findParts(ctx context.Context, in *struct {
	InMatch
	Body household
},
) (*reply[[]Part], error) {
	t, err := s.open(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	m := t.Match()
	return answerEach(ctx, s, in.Body, func(person identity.Person) (part Part, _ error) {
		if person.ID == "" || person.Deleted {
			return part, nil
		}
		player := person.In(m)
		part.Host, part.Holds = player == m.Host, m.Seats.HeldBy(player)
		if kept := m.KeptFor(player); kept != nil {
			part.Invited = kept.ID
		}
		for _, seat := range m.Seats {
			if part.Seat == "" && person.Has(seat.Person()) {
				part.Seat = seat.ID
			}
		}
		return part, nil
	})
}

// Awaiting has the ids of the matches in which others wait for a profile.
type Awaiting struct {
	Matches []string `json:"matches,omitempty"`
	Deleted bool     `json:"deleted,omitempty"`
}

func (s *server) listAwaited(ctx context.Context, in *struct{ Body household }) (*reply[[]Awaiting], error) {
	return answerEach(ctx, s, in.Body, func(person identity.Person) (Awaiting, error) {
		awaiting := Awaiting{Deleted: person.Deleted}
		page, err := s.Inbox.Page(ctx, person.Players, false, "", club.PageLength)
		for _, l := range page.Matches {
			if l.IsAwaited() {
				awaiting.Matches = append(awaiting.Matches, l.ID)
			}
		}
		return awaiting, err
	})
}
