package club

import (
	"errors"
	"log/slog"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

const ada, bo = "ada", "bo"

// Positions on the junior pitch, with home to move.
const (
	homeScoresWithE11 = "e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home"
	ownGoalWithE1     = "d2,b4,c4,e3,g4/e10,b8,c8,g8,h8/e3/home"
)

// scene is a club on a real database, in fake time.
type scene struct {
	*testing.T
	*Club
	path  string
	store *sqlstore.Store
}

func inScene(t *testing.T, play func(s *scene)) {
	synctest.Test(t, func(t *testing.T) {
		s := &scene{T: t, path: filepath.Join(t.TempDir(), "test.db")}
		var err error
		s.store, err = sqlstore.Open(t.Context(), s.path)
		check.NoError(t, err)
		defer s.store.Close()
		s.open(0)
		defer func() { s.Close() }()
		play(s)
	})
}

func (s *scene) open(keep time.Duration) {
	s.Club = Open(s.store, keep, slog.New(slog.DiscardHandler))
	synctest.Wait()
}

// create makes a match to one goal, a minute after the one before, with Ada at home.
func (s *scene) create(position, away string) string {
	s.Helper()
	time.Sleep(time.Minute)
	view, err := s.Hall.Create(s.Context(), ada, match.Request{
		Game: "football", Options: "pitch=junior,goals=1", Origin: game.Origin{Position: position},
		Players: map[string]string{"home": "me", "away": away}, Names: map[string]string{"home": "Ada"},
	})
	check.NoError(s, err)
	return view.ID
}

func (s *scene) table(id string) *table.Table {
	s.Helper()
	t, err := s.Hall.Open(s.Context(), id)
	check.NoError(s, err)
	return t
}

func (s *scene) act(id, player string, a match.Action) {
	s.Helper()
	a.Seq = s.table(id).Match().Seq
	check.NoError(s, s.table(id).Submit(s.Context(), player, a))
}

func (s *scene) withBo() string {
	id := s.create(homeScoresWithE11, "open")
	s.act(id, bo, match.Action{Action: match.Join, Name: "Bo"})
	return id
}

func (s *scene) move(id, move string) { s.act(id, ada, match.Action{Action: match.Move, Move: move}) }

func (s *scene) wantNoMatch(err error) {
	s.Helper()
	if refusal, ok := errors.AsType[*match.Refusal](err); !ok || refusal.Code != "no-such-match" {
		s.Errorf("got %v, want no such match", err)
	}
}

func (s *scene) wantGone(id string) {
	s.Helper()
	_, err := s.Hall.Open(s.Context(), id)
	s.wantNoMatch(err)
}

// wantHistory takes each match as the player's seat and the winner. All of a scene's begin from a set-up position.
func (s *scene) wantHistory(player string, matches [][]string) {
	s.Helper()
	history, err := s.Lists.History(s.Context(), identity.NewPerson(player))
	check.NoError(s, err)
	var got [][]string
	for _, m := range history.Matches {
		got = append(got, append(m.You, m.Result.Winners...))
		check.Equal(s, "why it does not count", m.Uncounted, Arranged)
	}
	check.Equal(s, player+"'s matches", got, matches)
	check.Equal(s, player+"'s opponents", len(history.Opponents), 0)
}

func person(name string) match.Sitter { return match.Sitter{Kind: match.Person, Name: name} }

func TestAHistoryKeepsMatchesFromSetUpPositionsAndCountsNone(t *testing.T) {
	inScene(t, func(s *scene) {
		s.move(s.withBo(), ":e11")
		s.move(s.withBo(), ":e11")
		s.move(s.create(ownGoalWithE1, "bot:3"), ":e1")
		s.create(homeScoresWithE11, "me") // Left unfinished.

		s.wantHistory(ada, [][]string{{"home", "away"}, {"home", "home"}, {"home", "home"}})
		s.wantHistory(bo, [][]string{{"away", "home"}, {"away", "home"}})
	})
}

func TestADeletedMatchLeavesOnlyItsDeletersHistory(t *testing.T) {
	inScene(t, func(s *scene) {
		id := s.withBo()
		s.move(id, ":e11")
		check.NoError(s, s.Lists.Forget(s.Context(), id, identity.NewPerson(bo), ""))
		s.wantHistory(bo, nil)
		s.wantHistory(ada, [][]string{{"home", "home"}})
	})
}

func TestOnePlayersDeleteLeavesTheOthersMatch(t *testing.T) {
	inScene(t, func(s *scene) {
		id := s.withBo()
		w := s.table(id).Watch("")
		check.NoError(s, s.Lists.Forget(s.Context(), id, identity.NewPerson(ada), ""))
		view := s.table(id).View(bo)
		check.Equal(s, "Bo's seats", view.You, []string{"away"})
		check.Equal(s, "the result", view.Result, &match.Result{Reason: match.ByAbandonment})
		check.NoError(s, s.Lists.Forget(s.Context(), id, identity.NewPerson(bo), ""))
		s.wantGone(id)
		_, err := w.Read(0)
		s.wantNoMatch(err)
	})
}

func TestEmptyTablesExpireAndPlayedMatchesStayUntilTheirRetention(t *testing.T) {
	inScene(t, func(s *scene) {
		played := s.create(homeScoresWithE11, "me")
		s.move(played, ":d9")
		empty := s.create(homeScoresWithE11, "open")
		time.Sleep(keepUnplayed - time.Hour)
		s.table(empty)
		time.Sleep(2 * time.Hour)
		s.wantGone(empty)

		s.Close()
		time.Sleep(10 * keepUnplayed)
		s.open(0)
		s.table(played)
		s.Close()
		s.open(10 * keepUnplayed) // It need not run for an hour first.
		s.wantGone(played)
	})
}
