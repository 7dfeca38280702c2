package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/profile"
	"github.com/playfield/playfield/internal/play/match"
)

// Each of these routes concerns only the person whose token is shown. None lists people.
func (s *server) addProfileRoutes(api huma.API) {
	route(s, api, "GET /site/profile", "getProfile", "", s.getProfile)
	route(s, api, "POST /site/profile", "mergeProfile", "", s.mergeProfile)
	route(s, api, "DELETE /site/profile", "deleteProfile", "", s.deleteProfile)
	route(s, api, "GET /site/profile/matches", "getProfileMatches", "", s.getProfileMatches)
	route(s, api, "POST /site/profile/links", "linkProfile", "", s.linkProfile)
}

// StoredProfile is what the server keeps of a person, beside matches.
type StoredProfile struct {
	// Person is the same for all of a person's tokens, until the next link.
	Person string         `json:"person"`
	Items  []profile.Item `json:"items"`
}

// knownPerson refuses a caller without a token.
func (s *server) knownPerson(ctx context.Context) (identity.Person, error) {
	if callerOf(ctx).token == "" {
		return identity.Person{}, match.ErrNoToken
	}
	return s.person(ctx)
}

// personToChange is knownPerson for a request that writes.
func (s *server) personToChange(ctx context.Context) (identity.Person, error) {
	if limited := s.quotas.profiles.take(callerOf(ctx).address); limited != nil {
		return identity.Person{}, limited
	}
	return s.knownPerson(ctx)
}

func (s *server) getProfile(ctx context.Context, _ *struct{}) (*reply[StoredProfile], error) {
	person, err := s.knownPerson(ctx)
	if err != nil {
		return nil, err
	}
	items, err := s.Store.ProfileItems(ctx, person.ID)
	return &reply[StoredProfile]{StoredProfile{person.ID, items.Sorted()}}, err
}

func (s *server) mergeProfile(ctx context.Context, in *struct{ Body []profile.Item }) (*struct{}, error) {
	person, err := s.personToChange(ctx)
	if err == nil {
		err = s.Store.MergeProfileItems(ctx, person.ID, in.Body)
	}
	switch {
	case errors.Is(err, profile.ErrFull):
		return nil, newProblem(http.StatusUnprocessableEntity, "profile-full", err.Error())
	case errors.Is(err, profile.ErrBadItem):
		return nil, newProblem(http.StatusBadRequest, "bad-request", err.Error())
	}
	return nil, err
}

func (s *server) getProfileMatches(ctx context.Context, _ *struct{}) (*reply[[]string], error) {
	person, err := s.knownPerson(ctx)
	if err != nil {
		return nil, err
	}
	ids, err := s.Store.MatchesOf(ctx, person.ID)
	return &reply[[]string]{append([]string{}, ids...)}, err
}

type linkRequest struct {
	Token string `json:"token"`
}

// linkProfile needs a token of each person, so nobody is joined by a stranger.
func (s *server) linkProfile(ctx context.Context, in *struct{ Body linkRequest }) (*struct{}, error) {
	person, err := s.personToChange(ctx)
	if err != nil {
		return nil, err
	}
	if in.Body.Token == "" {
		return nil, identity.ErrBadToken
	}
	other, err := identity.Find(ctx, s.Store, in.Body.Token)
	if err != nil {
		return nil, err
	}
	return nil, s.Store.JoinPersons(ctx, person.ID, other.ID)
}

// deleteProfile shuts the person's devices out first, so that none adds a match meanwhile.
// A repeat finishes what a failure has left.
func (s *server) deleteProfile(ctx context.Context, _ *struct{}) (*struct{}, error) {
	person, err := s.personToChange(ctx)
	if err != nil && !person.Deleted {
		return nil, err
	}
	// Years of matches may take longer than the page waits.
	ctx = context.WithoutCancel(ctx)
	if person, err = s.Store.DeletePerson(ctx, person.ID); err != nil {
		return nil, err
	}
	if err := s.Tournaments.Withdraw(ctx, person.Players); err != nil {
		return nil, err
	}
	ids, err := s.Store.MatchesOf(ctx, person.ID)
	for _, id := range ids {
		if err := s.Lists.Forget(ctx, id, person, ""); err != nil {
			return nil, err
		}
	}
	return nil, errors.Join(err, s.Store.EraseRatings(ctx, person.ID))
}
