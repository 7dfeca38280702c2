package identity

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/playfield/playfield/internal/play/match"
)

// MaxPlayers bounds a person, and so the cost of their lists. Each linked device may add one.
const MaxPlayers = 64

// The refusals that concern a person.
var (
	ErrTooManyPlayers = fmt.Errorf("at most %d devices can be linked", MaxPlayers)
	ErrDeleted        = errors.New("this token's profile has been deleted")
)

// Person is one or more players that linking has joined for good. The zero Person is an onlooker.
type Person struct {
	// ID is the least of Players, so a join may change it. What must last is stored by player.
	ID string
	// Players is sorted.
	Players []string
	// Own is the player whose token was shown.
	Own     string
	Deleted bool
}

// NewPerson returns the person that a player makes up, with any others.
func NewPerson(own string, others ...string) Person {
	players := append([]string{own}, others...)
	slices.Sort(players)
	return Person{ID: players[0], Players: slices.Compact(players), Own: own}
}

// Find returns the person that a token stands for, and the zero Person for no token.
// A deleted person comes with ErrDeleted.
func Find(ctx context.Context, s Store, token string) (Person, error) {
	if token == "" {
		return Person{}, nil
	}
	if !IsToken(token) {
		return Person{}, ErrBadToken
	}
	person, err := s.PersonOf(ctx, Hash(token))
	if err == nil && person.Deleted {
		err = ErrDeleted
	}
	return person, err
}

// With returns the person that joining another makes.
func (p Person) With(other Person) (Person, error) {
	joined := NewPerson(p.Own, slices.Concat(p.Players, other.Players)...)
	switch {
	case p.Deleted, other.Deleted:
		return Person{}, ErrDeleted
	case len(joined.Players) > MaxPlayers:
		return Person{}, ErrTooManyPlayers
	}
	return joined, nil
}

// Has reports whether a player is this person.
func (p Person) Has(player string) bool { return slices.Contains(p.Players, player) }

// In returns the player as whom the person acts in a match. Where two of their players
// face each other, each token keeps its own seat, and any other plays the one in turn.
func (p Person) In(m *match.Match) string {
	if len(p.Players) < 2 || len(m.Seats.HeldBy(p.Own)) > 0 {
		return p.Own
	}
	if seat := m.InTurn(); seat != nil && p.Has(seat.Holder) {
		return seat.Holder
	}
	for _, player := range append(m.Seats.Players(), m.Host) {
		if p.Has(player) {
			return player
		}
	}
	if i := slices.IndexFunc(m.Seats, func(s match.Seat) bool { return p.Has(s.Invitee) }); i >= 0 {
		return m.Seats[i].Invitee
	}
	// All devices then watch as the player that any of them would sit down as.
	return p.ID
}
