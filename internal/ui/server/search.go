package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
)

const searchPath = "/api/v1/search"

var errNoOpenTables = newProblem(http.StatusForbidden, "no-open-tables", "this site does not pair strangers; its host can start it with --open-tables")

func (s *server) addSearchRoutes(api huma.API) {
	route(s, api, "GET "+searchPath, "getSearchTerms", "The terms of a match against anyone", s.getSearchTerms)
	route(s, api, "POST "+searchPath, "search", "Look for an opponent; repeat it every 2 s until one is found", s.search)
	route(s, api, "DELETE "+searchPath, "stopSearch", "Stop looking for an opponent", s.stopSearch)
}

func (s *server) getSearchTerms(context.Context, *struct{}) (*reply[[]club.SearchTerms], error) {
	if !s.OpenTables {
		return nil, errNoOpenTables
	}
	terms, err := s.Matchmaker.Terms()
	return &reply[[]club.SearchTerms]{terms}, err
}

func (s *server) seeker(ctx context.Context) (identity.Person, error) {
	if !s.OpenTables {
		return identity.Person{}, errNoOpenTables
	}
	return s.knownPerson(ctx)
}

func (s *server) search(ctx context.Context, in *struct{ Body club.SearchRequest }) (*reply[club.Search], error) {
	person, err := s.seeker(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.checkPassword(ctx); err != nil {
		return nil, err
	}
	if in.Body.Bot && s.botsBusy() {
		return nil, errBotsBusy
	}
	search, err := s.Matchmaker.Seek(ctx, person, in.Body, func() error {
		if limited := s.quotas.matches.take(callerOf(ctx).address); limited != nil {
			return limited
		}
		return s.checkOpenMatches(ctx, person.ID)
	})
	return &reply[club.Search]{search}, err
}

func (s *server) stopSearch(ctx context.Context, _ *struct{}) (*struct{}, error) {
	person, err := s.seeker(ctx)
	if err != nil {
		return nil, err
	}
	return nil, s.Matchmaker.Stop(ctx, person)
}
