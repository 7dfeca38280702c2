package server

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"unicode"

	"github.com/danielgtaylor/huma/v2"
	"github.com/skip2/go-qrcode"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
)

const maxQRText = 300

func (s *server) addLobbyRoutes(api huma.API) {
	route(s, api, "GET /api/v1/codes/{code}", "findMatch", "The match that a short code invites to", s.findByCode)
	route(s, api, "GET /site/lobby", "getLobby", "", s.getLobby)
	route(s, api, "GET /site/history", "getHistory", "", s.getHistory)
	route(s, api, "POST /site/qr", "drawQR", "", drawQR)
}

func (s *server) findByCode(ctx context.Context, in *struct {
	Code string `path:"code"`
},
) (*reply[table.View], error) {
	// A right guess is refused too, or the limit would not slow guessing.
	guess, limited := s.quotas.guesses.reserve(callerOf(ctx).address)
	if limited != nil {
		return nil, limited
	}
	id, err := s.Store.Invited(ctx, digitsOf(in.Code))
	if errors.Is(err, matchlog.ErrNotFound) {
		return nil, newProblem(http.StatusNotFound, "no-such-code", "no match has that code; a code lapses a day after the last move")
	}
	if err != nil {
		return nil, err
	}
	guess.refund()
	return s.getMatch(ctx, &InMatch{ID: id})
}

// digitsOf reads a code as it is typed: with spaces, dashes or full-width digits.
func digitsOf(code string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '０' && r <= '９':
			return r - '０' + '0'
		case unicode.IsSpace(r), unicode.IsPunct(r):
			return -1
		}
		return r
	}, code)
}

// Lobby has the first page of the caller's current matches, and the tables that anybody may join.
type Lobby struct {
	Mine []club.Listing `json:"mine"`
	Next string         `json:"next,omitempty"`
	Open []club.Listing `json:"open"`
}

func (s *server) getLobby(ctx context.Context, _ *struct{}) (*reply[Lobby], error) {
	person, err := s.person(ctx)
	if err != nil {
		return nil, err
	}
	page, err := s.Inbox.Page(ctx, person.Players, false, "", club.PageLength)
	lists := Lobby{Mine: page.Matches, Next: page.Next, Open: []club.Listing{}}
	if err == nil && s.OpenTables {
		lists.Open, err = s.Tables.List(ctx)
	}
	return &reply[Lobby]{lists}, err
}

func (s *server) getHistory(ctx context.Context, _ *struct{}) (*reply[club.History], error) {
	person, err := s.person(ctx)
	if err != nil {
		return nil, err
	}
	history, err := s.Lists.History(ctx, person)
	return &reply[club.History]{history}, err
}

type qrRequest struct {
	Text string `json:"text"`
}

// drawQR takes its text in a body, since a private link must stay out of proxies' logs.
func drawQR(_ context.Context, in *struct{ Body qrRequest }) (*reply[[][]bool], error) {
	if in.Body.Text == "" || len(in.Body.Text) > maxQRText {
		return nil, newProblem(http.StatusBadRequest, "bad-request", "a QR code needs a link of usual length")
	}
	code, err := qrcode.New(in.Body.Text, qrcode.Medium)
	if err != nil {
		return nil, err
	}
	return &reply[[][]bool]{code.Bitmap()}, nil
}
