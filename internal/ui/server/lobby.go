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
	route(s, api, "GET /api/v1/codes/{code}/target", "findTarget", "The match or tournament that a short code invites to", s.findTarget)
	route(s, api, "GET /site/lobby", "getLobby", "", s.getLobby)
	route(s, api, "GET /site/history", "getHistory", "", s.getHistory)
	route(s, api, "POST /site/qr", "drawQR", "", drawQR)
}

// WithCode is the input of a route under a short code.
type WithCode struct {
	Code string `path:"code"`
}

// CodeTarget is what a short code invites to: one of the two.
type CodeTarget struct {
	Match      string `json:"match,omitempty"`
	Tournament string `json:"tournament,omitempty"`
}

func (s *server) findByCode(ctx context.Context, in *WithCode) (*reply[table.View], error) {
	target, err := s.findTarget(ctx, in)
	if err != nil {
		return nil, err
	}
	if target.Body.Match == "" {
		return nil, newProblem(http.StatusNotFound, "no-such-code", "that is a tournament's code, which /target after it finds")
	}
	return s.getMatch(ctx, &InMatch{ID: target.Body.Match})
}

func (s *server) findTarget(ctx context.Context, in *WithCode) (_ *reply[CodeTarget], err error) {
	// A right guess is refused too, or the limit would not slow guessing.
	guess, limited := s.quotas.guesses.reserve(callerOf(ctx).address)
	if limited != nil {
		return nil, limited
	}
	var target CodeTarget
	if target.Match, err = s.Store.Invited(ctx, digitsOf(in.Code)); errors.Is(err, matchlog.ErrNotFound) {
		target.Tournament, err = s.Store.TournamentWithCode(ctx, digitsOf(in.Code))
	}
	if errors.Is(err, matchlog.ErrNotFound) {
		return nil, newProblem(http.StatusNotFound, "no-such-code", "no match has that code; a code lapses a day after the last move")
	}
	if err != nil {
		return nil, err
	}
	guess.refund()
	return &reply[CodeTarget]{target}, nil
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
