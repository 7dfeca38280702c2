package server

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/play/match"
)

const inboxPath = "/api/v1/inbox"

func (s *server) addInboxRoutes(api huma.API, mux *http.ServeMux) {
	route(s, api, "GET "+inboxPath, "listMatches", "The caller's matches, those that wait for them first", s.listMatches)
	route(s, api, "POST "+matchPath+"/seen", "markSeen", "Take a result off the caller's inbox", s.markSeen)
	mux.HandleFunc("GET "+inboxPath+"/live", s.serveInbox)
	api.OpenAPI().AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: inboxPath + "/live", OperationID: "followInbox",
		Summary:     "WebSocket: the caller's matches, then each change to them",
		Description: `It waits for a first message {"token": …}. With open=true it sends the open tables too.`,
		Parameters:  []*huma.Param{{Name: "open", In: "query", Schema: &huma.Schema{Type: huma.TypeBoolean}}},
		Responses:   map[string]*huma.Response{"101": {Description: "Switching Protocols"}},
	})
}

// playersOf refuses an onlooker, who has no list.
func playersOf(person identity.Person, err error) ([]string, error) {
	if err == nil && person.ID == "" {
		err = match.ErrNoToken
	}
	return person.Players, err
}

func (s *server) listMatches(ctx context.Context, in *struct {
	Finished bool   `query:"finished" doc:"List all finished matches instead, the latest first."`
	After    string `query:"after" doc:"The next of the page before."`
	Limit    int    `query:"limit" minimum:"1" maximum:"100" default:"100"`
},
) (*reply[club.MatchPage], error) {
	players, err := playersOf(s.person(ctx))
	if err != nil {
		return nil, err
	}
	page, err := s.Inbox.Page(ctx, players, in.Finished, in.After, in.Limit)
	return &reply[club.MatchPage]{page}, err
}

func (s *server) markSeen(ctx context.Context, in *InMatch) (*struct{}, error) {
	players, err := playersOf(s.person(ctx))
	if err != nil {
		return nil, err
	}
	return nil, s.Inbox.MarkSeen(ctx, players, strings.ToLower(in.ID))
}
