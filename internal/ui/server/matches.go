package server

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	createMatchID = "createMatch"
	matchPath     = "/api/v1/matches/{id}"
)

func (s *server) addMatchRoutes(api huma.API) {
	route(s, api, "POST /api/v1/matches", createMatchID, "Make a match", s.createMatch)
	route(s, api, "GET "+matchPath, "getMatch", "The match as it stands", s.getMatch)
	route(s, api, "POST "+matchPath+"/actions", "act", "Roll, move, or do anything else to a match", s.postAction)
	route(s, api, "GET "+matchPath+"/events", "getEvents", "The events after a seq, and the match", s.getEvents)
	route(s, api, "GET "+matchPath+"/record", "getRecord", "The match as a record file", s.getRecord)
	route(s, api, "POST "+matchPath+"/reactions", "react", "Show a reaction to the table", s.postReaction)
	route(s, api, "POST /site/matches/{id}/seats", "seatProfile", "", s.seatProfile)
	route(s, api, "POST /site/matches/{id}/people", "findParts", "", s.findParts)
	route(s, api, "POST /site/awaited", "listAwaited", "", s.listAwaited)
	s.addConsequenceRoutes(api)
	// huma takes every body for JSON.
	api.OpenAPI().Paths[matchPath+"/record"].Get.Responses["200"].Content = map[string]*huma.MediaType{
		"text/plain": {Schema: &huma.Schema{Type: huma.TypeString}},
	}
}

type createdMatch struct {
	Location string `header:"Location"`
	Body     table.View
}

func (s *server) createMatch(ctx context.Context, in *struct{ Body match.Request }) (*createdMatch, error) {
	if err := s.checkPassword(ctx); err != nil {
		return nil, err
	}
	if limited := s.quotas.matches.take(callerOf(ctx).address); limited != nil {
		return nil, limited
	}
	if in.Body.Has(match.Bot) && s.botsBusy() {
		return nil, errBotsBusy
	}
	player, fresh, err := s.playerOrNew(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.checkOpenMatches(ctx, player); err != nil {
		return nil, err
	}
	if err := s.findOwners(ctx, &in.Body); err != nil {
		return nil, err
	}
	if s.OutsideBots {
		if err := s.outsideBots().Seat(ctx, &in.Body); err != nil {
			return nil, err
		}
	}
	in.Body.Public = in.Body.Public && s.OpenTables
	view, err := s.Invitations.Create(ctx, player, in.Body)
	view.Token = fresh
	return &createdMatch{Location: s.base() + "/api/v1/matches/" + view.ID, Body: view}, err
}

func (s *server) checkOpenMatches(ctx context.Context, player string) error {
	unfinished, err := s.Store.Unfinished(ctx, player, s.Limits.OpenMatches)
	if err == nil && len(unfinished) >= s.Limits.OpenMatches {
		return newProblem(http.StatusTooManyRequests, "too-many-matches",
			fmt.Sprintf("you have %d unfinished matches; finish or remove one", len(unfinished)))
	}
	return err
}

func (s *server) getMatch(ctx context.Context, in *InMatch) (*reply[table.View], error) {
	t, player, err := s.openAs(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	return &reply[table.View]{t.View(player)}, nil
}

func (s *server) postAction(ctx context.Context, in *struct {
	InMatch
	Body match.Action
},
) (*reply[table.View], error) {
	t, player, err := s.openAs(ctx, in.ID)
	var fresh string
	if err == nil && player == "" && in.Body.Action == match.Join {
		player, fresh, err = s.playerOrNew(ctx)
	}
	if err == nil {
		err = s.checkLimits(ctx, t, player, in.Body)
	}
	if err != nil {
		return nil, err
	}
	view, err := t.Act(ctx, player, in.Body)
	view.Token = fresh
	return &reply[table.View]{view}, err
}

// checkLimits holds the actions that make a match or seat a bot to the limits for new matches.
func (s *server) checkLimits(ctx context.Context, t *table.Table, player string, a match.Action) error {
	if a.Action == match.SeatBot && s.botsBusy() {
		return errBotsBusy
	}
	if a.Action == match.Rematch {
		if limited := s.quotas.matches.take(callerOf(ctx).address); limited != nil {
			return limited
		}
	}
	if a.Action != match.Rematch && a.Action != match.Accept {
		return nil
	}
	// After the end, the only thing to accept is a rematch.
	m := t.Match()
	if m.Result == nil || m.RematchID != "" {
		return nil
	}
	if slices.ContainsFunc(m.Seats, func(seat match.Seat) bool { return seat.Kind == match.Bot }) && s.botsBusy() {
		return errBotsBusy
	}
	if err := s.outsideBots().CheckRematch(ctx, m); err != nil {
		return err
	}
	return s.checkOpenMatches(ctx, player)
}

var errBotsBusy = newProblem(http.StatusTooManyRequests, "bots-busy", "the bots have too many matches just now; try again in a minute")

func (s *server) botsBusy() bool { return s.Scheduler.Waiting() >= s.Limits.Bots }

func (s *server) getEvents(ctx context.Context, in *struct {
	InMatch
	Since int `query:"since" minimum:"0"`
},
) (*reply[table.Update], error) {
	t, player, err := s.openAs(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	watcher := t.Watch(player)
	defer watcher.Close()
	update, err := watcher.Read(in.Since)
	return &reply[table.Update]{update}, err
}

type download struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

func attachment(kind, name string, body []byte) *download {
	return &download{ContentType: kind, Disposition: fmt.Sprintf(`attachment; filename="%s"`, name), Body: body}
}

func (s *server) getRecord(ctx context.Context, in *InMatch) (*download, error) {
	t, err := s.open(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	written, err := t.Record(ctx)
	if err != nil {
		return nil, err
	}
	view := t.View("")
	return attachment("text/plain; charset=utf-8", view.Game+"-"+view.ID+".txt", []byte(written.String())), nil
}

// ReactionName is the body of a reaction.
type ReactionName struct {
	Name string `json:"name" enum:"hello,nice,wow,oops,think,luck,thanks,again"`
}

func (s *server) postReaction(ctx context.Context, in *struct {
	InMatch
	Body ReactionName
},
) (*struct{}, error) {
	t, player, err := s.openAs(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	return nil, t.React(player, in.Body.Name)
}
