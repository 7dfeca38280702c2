package server

import (
	"context"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club"
)

// A rating is shown to its person, and to those who can see one of their rated matches. No route lists people.
func (s *server) addRatingRoutes(api huma.API) {
	route(s, api, "GET /api/v1/ratings", "getRatings", "The caller's rating in each game, and its history", s.getRatings)
	route(s, api, "GET "+matchPath+"/ratings", "getMatchRatings", "The ratings of a rated match's seats", s.getMatchRatings)
}

func (s *server) getRatings(ctx context.Context, _ *struct{}) (*reply[club.OwnRatings], error) {
	person, err := s.knownPerson(ctx)
	if err != nil {
		return nil, err
	}
	own, err := s.Ratings.Of(ctx, person)
	return &reply[club.OwnRatings]{own}, err
}

func (s *server) getMatchRatings(ctx context.Context, in *InMatch) (*reply[club.MatchRatings], error) {
	t, err := s.open(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	seats, err := s.Ratings.In(ctx, strings.ToLower(in.ID), t.Match())
	return &reply[club.MatchRatings]{seats}, err
}
