package server

import (
	"context"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	createTournamentID = "createTournament"
	tournamentsPath    = "/api/v1/tournaments"
	tournamentPath     = tournamentsPath + "/{id}"
)

func (s *server) addTournamentRoutes(api huma.API, mux *http.ServeMux) {
	route(s, api, "POST "+tournamentsPath, createTournamentID, "Make a tournament", s.createTournament)
	route(s, api, "GET "+tournamentsPath, "listTournaments", "The caller's tournaments", s.listTournaments)
	route(s, api, "GET "+tournamentsPath+"/plan", "planTournament", "The formats for some entrants and minutes, the best first", planTournament)
	route(s, api, "GET "+tournamentPath, "getTournament", "The tournament as it stands", s.getTournament)
	route(s, api, "DELETE "+tournamentPath, "forgetTournament", "Take a tournament that is over off the caller's list", s.forgetTournament)
	route(s, api, "POST "+tournamentPath+"/actions", "actInTournament", "Join, start, or do anything else to a tournament", s.actInTournament)
	route(s, api, "GET "+tournamentPath+"/events", "getTournamentEvents", "The events after a seq", s.getTournamentEvents)
	s.addTournamentDownloads(api)
	s.addTournamentSocket(api, mux)
}

// schemaName tells a tournament's Request, Action and the like from a match's.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if from := t.PkgPath(); from == reflect.TypeFor[tournament.View]().PkgPath() || from == reflect.TypeFor[director.Listing]().PkgPath() {
		return "Tournament" + name
	}
	return name
}

// InTournament is the input of a route under one tournament.
type InTournament struct {
	ID string `path:"id"`
}

// TournamentReply is a view that may bring a new player their token.
type TournamentReply struct {
	tournament.View
	Token string `json:"token,omitempty" doc:"Only in the reply that makes a new player."`
}

// actingPlayers are a person's, with that of the token first. An onlooker has none.
func actingPlayers(person identity.Person, err error) ([]string, error) {
	if err != nil || person.ID == "" {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Clone(person.Players), func(player string) bool { return player == person.Own })
	return append([]string{person.Own}, others...), nil
}

// playersOrNew is playerOrNew for all of a person's players.
func (s *server) playersOrNew(ctx context.Context) (players []string, fresh string, err error) {
	if players, err = actingPlayers(s.person(ctx)); err != nil || players != nil {
		return players, "", err
	}
	player, fresh, err := s.playerOrNew(ctx)
	return []string{player}, fresh, err
}

func (s *server) openTournament(ctx context.Context, id string) (*director.Snapshot, error) {
	t, err := s.Tournaments.Get(ctx, strings.ToLower(id))
	return t, s.countGuess(ctx, err)
}

type createdTournament struct {
	Location string `header:"Location"`
	Body     TournamentReply
}

func (s *server) createTournament(ctx context.Context, in *struct{ Body tournament.Request }) (*createdTournament, error) {
	if err := s.checkPassword(ctx); err != nil {
		return nil, err
	}
	if limited := s.quotas.matches.take(callerOf(ctx).address); limited != nil {
		return nil, limited
	}
	players, fresh, err := s.playersOrNew(ctx)
	if err != nil {
		return nil, err
	}
	t, err := s.Tournaments.Create(ctx, players, in.Body)
	if err != nil {
		return nil, err
	}
	return &createdTournament{s.base() + tournamentsPath + "/" + t.ID, TournamentReply{t.View(players), fresh}}, nil
}

func (s *server) listTournaments(ctx context.Context, _ *struct{}) (*reply[[]director.Listing], error) {
	players, err := playersOf(s.person(ctx))
	if err != nil {
		return nil, err
	}
	all, err := s.Tournaments.List(ctx, players, director.MaxListed)
	return &reply[[]director.Listing]{all}, err
}

func planTournament(_ context.Context, in *struct {
	Game      string `query:"game" required:"true"`
	Entrants  int    `query:"entrants" required:"true"`
	Minutes   int    `query:"minutes"`
	Format    string `query:"format"`
	TableSize int    `query:"table_size"`
	Teams     bool   `query:"teams"`
	Pace      string `query:"pace"`
	RoundDays int    `query:"round_days"`
	Rounds    int    `query:"rounds"`
	Options   string `query:"options"`
},
) (*reply[[]tournament.Plan], error) {
	plans, err := tournament.Offers(tournament.Request{
		Game: in.Game, Minutes: in.Minutes, Format: tournament.Format(in.Format), TableSize: in.TableSize, Teams: in.Teams,
		Pace: match.Pace(in.Pace), RoundDays: in.RoundDays, Rounds: in.Rounds, Options: in.Options,
	}, in.Entrants)
	return &reply[[]tournament.Plan]{plans}, err
}

func (s *server) getTournament(ctx context.Context, in *InTournament) (*reply[TournamentReply], error) {
	t, err := s.openTournament(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	players, err := actingPlayers(s.person(ctx))
	return &reply[TournamentReply]{TournamentReply{View: t.View(players)}}, err
}

func (s *server) forgetTournament(ctx context.Context, in *InTournament) (*struct{}, error) {
	players, err := playersOf(s.person(ctx))
	if err != nil {
		return nil, err
	}
	return nil, s.countGuess(ctx, s.Tournaments.Forget(ctx, strings.ToLower(in.ID), players))
}

func (s *server) actInTournament(ctx context.Context, in *struct {
	InTournament
	Body tournament.Action
},
) (*reply[TournamentReply], error) {
	var fresh string
	a := in.Body
	players, err := actingPlayers(s.person(ctx))
	if err == nil && players == nil && (a.Action == tournament.Join || a.Action == tournament.AskClaim) {
		players, fresh, err = s.playersOrNew(ctx)
	}
	if err == nil && a.Action == tournament.Add && a.Level != 0 {
		err = s.checkBotEntrant(ctx)
	}
	if err == nil && a.Action == tournament.Add && a.Bot != "" {
		err = s.findBotEntrant(ctx, strings.ToLower(in.ID), &a)
	}
	if err != nil {
		return nil, err
	}
	t, err := s.Tournaments.Act(ctx, strings.ToLower(in.ID), players, a)
	if err != nil {
		return nil, s.countGuess(ctx, err)
	}
	return &reply[TournamentReply]{TournamentReply{t.View(players), fresh}}, nil
}

// checkBotEntrant holds a bot to the limits for a new match with one.
func (s *server) checkBotEntrant(ctx context.Context) error {
	if limited := s.quotas.matches.take(callerOf(ctx).address); limited != nil {
		return limited
	}
	if s.botsBusy() {
		return errBotsBusy
	}
	return nil
}

// TournamentLog is a part of a tournament's log.
type TournamentLog struct {
	Events []tournament.Event `json:"events"`
}

func (s *server) getTournamentEvents(ctx context.Context, in *struct {
	InTournament
	Since int `query:"since" minimum:"0" maximum:"2147483647"`
},
) (*reply[TournamentLog], error) {
	events, err := s.Tournaments.Events(ctx, strings.ToLower(in.ID), in.Since)
	return &reply[TournamentLog]{TournamentLog{events}}, s.countGuess(ctx, err)
}
