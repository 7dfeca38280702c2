package table

import (
	"database/sql"
	"encoding/json"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/live/scheduler"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

// The players. Ada is always the host.
const ada, bo, cy, stranger = "ada", "bo", "cy", "stranger"

// The limits that docs/bots/api.md and docs/players/playing.md state.
const (
	slowTurn, slowGrace, desertedAfter   = time.Hour, 48 * time.Hour, 30 * 24 * time.Hour
	gatherWait, pauseWait                = 2 * time.Minute, 10 * time.Minute
	maxProposals, maxEvents, maxActionID = 500, 20_000, 64
	maxTurnSeconds                       = 24 * 60 * 60
)

// Positions on the junior pitch, with home to move.
const (
	homeScoresWithE11 = "e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home"
	ownGoalWithE1     = "d2,b4,c4,e3,g4/e10,b8,c8,g8,h8/e3/home"
)

// scene is a hall on a real database, with seeded chance and fake time, and one match in hand.
type scene struct {
	*testing.T
	path  string
	store *sqlstore.Store
	hall  *Hall
	id    string
}

func inScene(t *testing.T, play func(s *scene)) {
	t.Helper()
	cryptotest.SetGlobalRandom(t, 1)
	synctest.Test(t, func(t *testing.T) {
		s := &scene{T: t, path: filepath.Join(t.TempDir(), "test.db")}
		var err error
		s.store, err = sqlstore.Open(t.Context(), s.path)
		s.must(err)
		t.Cleanup(func() { _ = s.store.Close() })
		s.hall = s.newHall()
		play(s)
	})
}

func (s *scene) newHall() *Hall { return s.newHallWith(Alone()) }

var discard = slog.New(slog.DiscardHandler)

func (s *scene) newHallWith(peers Peers) *Hall {
	hall := NewHall(s.store, peers, scheduler.New(), discard)
	_, isShared := peers.(*shared)
	hall.KeepDeadlines(sharedOrNot{s.store, isShared})
	s.store.OnStall(hall.Stall)
	s.Cleanup(hall.Close)
	synctest.Wait()
	return hall
}

// sharedOrNot lets SQLite stand for a database that several servers use.
type sharedOrNot struct {
	*sqlstore.Store
	shared bool
}

func (s sharedOrNot) Shared() bool { return s.shared }

func (s *scene) restartAfter(downtime time.Duration) {
	s.hall.Close()
	time.Sleep(downtime)
	s.hall = s.newHall()
}

func (s *scene) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// request takes players as "blue=me green=bot:1".
func request(name, options, players string) match.Request {
	r := match.Request{Game: name, Options: options, Players: map[string]string{}}
	for pair := range strings.FieldsSeq(players) {
		seat, who, _ := strings.Cut(pair, "=")
		r.Players[seat] = who
	}
	return r
}

func aeroplane(options, players string) match.Request {
	return request("aeroplane", "first=blue,"+options, players)
}

func football(options, players string) match.Request {
	return request("football", "pitch=junior,"+options, players)
}

func (s *scene) create(r match.Request) View {
	s.Helper()
	view, err := s.hall.Create(s.Context(), ada, r)
	s.must(err)
	s.id = view.ID
	return view
}

// arrange makes a match from a position, or from the start if that is "", with
// a secret that gives these rolls first.
func (s *scene) arrange(r match.Request, position string, rolls ...int) {
	s.Helper()
	created, err := r.Create(ada, draw, time.Now())
	s.must(err)
	if position != "" {
		g, _ := games.Find(r.Game)
		state, err := g.Resume(created.Setup.Rules, created.Standing)
		s.must(err)
		state, err = state.From(position)
		s.must(err)
		created.Standing = state.Standing()
	}
	for {
		change, err := newLog(ada, created)
		s.must(err)
		if throws(change.Header.Secret, rolls) {
			s.must(s.store.Append(change))
			s.id = change.Match
			return
		}
	}
}

func throws(secret string, rolls []int) bool {
	for i, roll := range rolls {
		if dice.Roll(secret, nil, i+1) != roll {
			return false
		}
	}
	return true
}

func (s *scene) table() *Table {
	s.Helper()
	t, err := s.hall.Open(s.Context(), s.id)
	s.must(err)
	return t
}

// view is what an onlooker sees.
func (s *scene) view() View { return s.table().View("") }

func (s *scene) events() []match.Event {
	w := s.table().Watch("")
	defer w.Close()
	update, err := w.Read(0)
	s.must(err)
	return update.Events
}

func (s *scene) record() record.Record {
	r, err := s.table().Record(s.Context())
	s.must(err)
	return r
}

func (s *scene) last() match.Event { return s.events()[s.view().Seq-1] }

// action reads "roll", "move 5:b-0", "seed abc" or "join green".
func action(text string) match.Action {
	name, argument, _ := strings.Cut(text, " ")
	switch verb := match.Verb(name); verb {
	case match.Move:
		return match.Action{Action: verb, Move: argument}
	case match.Seed:
		return match.Action{Action: verb, Seed: argument}
	default:
		return match.Action{Action: verb, Seat: argument}
	}
}

// try sends an action, at the present seq unless it has one.
func (s *scene) try(player string, a match.Action) (View, error) {
	if a.Seq == 0 {
		a.Seq = s.view().Seq
	}
	return s.table().Act(s.Context(), player, a)
}

func (s *scene) send(player string, a match.Action) View {
	s.Helper()
	view, err := s.try(player, a)
	if err != nil {
		s.Fatalf("%s by %s: %v", a.Action, player, err)
	}
	return view
}

func (s *scene) do(player string, actions ...string) (view View) {
	s.Helper()
	for _, text := range actions {
		view = s.send(player, action(text))
	}
	return view
}

func (s *scene) refused(player, text, code string) {
	s.Helper()
	s.refusedAction(player, action(text), code)
}

func (s *scene) refusedAction(player string, a match.Action, code string) {
	s.Helper()
	before := s.view().Seq
	_, err := s.try(player, a)
	s.wantRefusal(err, code)
	s.want("the seq after a refusal", s.view().Seq, before)
}

func (s *scene) wantRefusal(err error, code string) {
	s.Helper()
	if refusal, ok := errors.AsType[*match.Refusal](err); !ok || refusal.Code != code {
		s.Fatalf("got %#v, want the refusal %s", err, code)
	}
}

// step makes a sound next action for the seat in turn.
func (s *scene) step(player string) {
	s.Helper()
	m := s.table().Match()
	state, err := m.State()
	s.must(err)
	if m.Needs() == game.NeedsRoll {
		s.do(player, "roll")
		return
	}
	move, err := state.Suggest(s.Context(), game.Bot{Level: 1, Seed: uint64(m.Seq)}, m.Roll)
	s.must(err)
	s.do(player, "move "+move)
}

// connect keeps players present until leave is called.
func (s *scene) connect(players ...string) (leave func()) {
	var watchers []*Watcher
	for _, player := range players {
		watchers = append(watchers, s.table().Watch(player))
	}
	return func() {
		for _, w := range watchers {
			w.Close()
		}
	}
}

// goAway makes a player absent who has no other connection.
func (s *scene) goAway(player string) {
	s.connect(player)()
	s.pass(pageLingers)
}

// sql changes the database behind the hall's back.
func (s *scene) sql(statement string) {
	s.Helper()
	db, err := sql.Open("sqlite", s.path)
	s.must(err)
	defer db.Close()
	_, err = db.Exec(statement)
	s.must(err)
}

func (s *scene) must(err error) {
	s.Helper()
	check.NoError(s, err)
}

func (s *scene) want(what string, got, want any) {
	s.Helper()
	check.Equal(s, what, got, want)
}

func (s *scene) wantResult(reason match.Ending, winners ...string) {
	s.Helper()
	s.want("the result", s.view().Result, &match.Result{Winners: winners, Reason: reason})
}

func (s *scene) json(values ...any) string {
	text, err := json.Marshal(values)
	s.must(err)
	return string(text)
}
