package server

import (
	"context"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/play/match"
)

func (s *server) addConsequenceRoutes(api huma.API) {
	route(s, api, "GET "+matchPath+"/consequence", "getConsequence", "What giving up a seat or the match would now do", s.getConsequence)
	route(s, api, "GET /site/matches/{id}/removal", "getRemoval", "", s.getRemoval)
	route(s, api, "DELETE /site/matches/{id}", "forgetMatch", "", s.forgetMatch)
}

func (s *server) getConsequence(ctx context.Context, in *struct {
	InMatch
	Action string `query:"action" required:"true" enum:"resign,draw,abandon,leave,unseat"`
	Seat   string `query:"seat"`
},
) (*reply[match.Consequence], error) {
	t, player, err := s.openAs(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	consequence, err := t.Foresee(player, match.Action{Action: match.Verb(in.Action), Seat: in.Seat})
	return &reply[match.Consequence]{consequence}, err
}

func (s *server) getRemoval(ctx context.Context, in *InMatch) (*reply[match.Consequence], error) {
	person, err := s.person(ctx)
	if err != nil {
		return nil, err
	}
	effect, err := s.Lists.ForeseeForgetting(ctx, strings.ToLower(in.ID), person)
	return &reply[match.Consequence]{match.Consequence{Effect: effect}}, err
}

func (s *server) forgetMatch(ctx context.Context, in *struct {
	InMatch
	Expect string `query:"expect"`
},
) (*struct{}, error) {
	person, err := s.person(ctx)
	if err != nil {
		return nil, err
	}
	return nil, s.Lists.Forget(ctx, strings.ToLower(in.ID), person, match.Effect(in.Expect))
}
