package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club"
)

func (s *server) addInvitationRoutes(api huma.API) {
	route(s, api, "GET /api/v1/opponents", "listOpponents", "The people whom the caller has lately played, to invite", s.listOpponents)
	route(s, api, "POST "+matchPath+"/block", "blockHost", "Take no more invitations from this match's host", s.blockHost)
}

func (s *server) listOpponents(ctx context.Context, _ *struct{}) (*reply[[]club.Acquaintance], error) {
	person, err := s.knownPerson(ctx)
	if err != nil {
		return nil, err
	}
	all, err := s.Invitations.Acquaintances(ctx, person)
	return &reply[[]club.Acquaintance]{all}, err
}

func (s *server) blockHost(ctx context.Context, in *InMatch) (*struct{}, error) {
	t, player, err := s.openAs(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	return nil, s.Invitations.Block(ctx, t.Match(), player)
}
