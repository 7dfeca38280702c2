package server

import (
	"context"
	"errors"
	"slices"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/play/match"
)

// A result goes only to a profile whose token is shown, so nobody can put one on a stranger's.

// ownerOf returns the player as whom a token's person is credited. No token is a guest.
func (s *server) ownerOf(ctx context.Context, token string) (string, error) {
	person, err := identity.Find(ctx, s.Store, token)
	// The caller's own token is not at fault, so neither error may pass as that.
	if errors.Is(err, identity.ErrBadToken) || errors.Is(err, identity.ErrDeleted) {
		return "", match.Refuse(match.Invalid, "bad-players", "a seat cannot be given to that profile: %v", err)
	}
	return person.ID, err
}

func (s *server) findOwners(ctx context.Context, r *match.Request) (err error) {
	if len(r.Profiles) > len(r.Players) {
		return match.Refuse(match.Invalid, "bad-players", "profiles has more seats than players")
	}
	r.Owners = map[string]string{}
	for seat, token := range r.Profiles {
		if r.Owners[seat], err = s.ownerOf(ctx, token); err != nil {
			return err
		}
	}
	return nil
}

// proveOwners makes a guest of each owner in a device's log who is neither the caller nor among the tokens.
// The match is still stored, since a profile may have left the device meanwhile.
func (s *server) proveOwners(ctx context.Context, events []match.Event, caller identity.Person, tokens []string) error {
	for i, e := range events {
		if e.Type != match.Credited || caller.Has(e.Player) {
			continue
		}
		events[i].Player = ""
		at := slices.IndexFunc(tokens, func(token string) bool { return identity.Hash(token) == e.Player })
		if at < 0 {
			continue
		}
		if person, err := identity.Find(ctx, s.Store, tokens[at]); err == nil {
			events[i].Player = person.Own
		} else if !errors.Is(err, identity.ErrBadToken) && !errors.Is(err, identity.ErrDeleted) {
			return err
		}
	}
	return nil
}

type seatRequest struct {
	Seat    string `json:"seat"`
	Token   string `json:"token"`
	Name    string `json:"name,omitempty"`
	Picture string `json:"picture,omitempty"`
	Seed    string `json:"seed,omitempty"`
}

// seatProfile gives a free seat to a profile on the caller's device, or without a token to a guest there.
func (s *server) seatProfile(ctx context.Context, in *struct {
	InMatch
	Body seatRequest
},
) (*struct{}, error) {
	t, player, err := s.openAs(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	owner, err := s.ownerOf(ctx, in.Body.Token)
	if err != nil {
		return nil, err
	}
	join := match.Action{Action: match.Join, Seat: in.Body.Seat, Name: in.Body.Name, Picture: in.Body.Picture, Seed: in.Body.Seed}
	return nil, t.JoinFor(ctx, player, owner, join)
}
