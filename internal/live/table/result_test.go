package table

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

const allMine = "blue=me yellow=me green=me red=me"

func TestAWinIsRecordedForTheSeatThatWon(t *testing.T) {
	for i, seat := range []string{"blue", "yellow", "green", "red"} {
		inScene(t, func(s *scene) {
			planes := []string{"50", "50", "50", "50", seat}
			planes[i] = "55"
			s.arrange(aeroplane("planes=1", allMine), strings.Join(planes, "/"), 1)
			s.do(ada, "roll", "move 1:55-56")
			s.wantResult(match.ByPlay, seat)
			s.want("in the record", strings.Contains(s.record().String(), fmt.Sprintf("[Result %q]", seat)), true)
		})
	}
}

func TestATeamWinsTogether(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("planes=1,teams=on", allMine), "56/56/3/55/red", 1)
		s.do(ada, "roll", "move 1:55-56")
		s.wantResult(match.ByPlay, "yellow", "red")
	})
}

func TestAGoalWinsAndAnOwnGoalLoses(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("goals=1", "home=me away=me"), homeScoresWithE11)
		s.do(ada, "move :e11")
		s.wantResult(match.ByPlay, "home")

		s.arrange(football("goals=1", "home=me away=me"), ownGoalWithE1)
		s.do(ada, "move :e1")
		s.wantResult(match.ByPlay, "away")
	})
}

func TestWhoResignsLosesThoughAheadOrNotInTurn(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("", "home=me away=open"), homeScoresWithE11)
		s.do(bo, "join")
		s.do(ada, "move :e11", "resign")
		s.wantResult(match.ByResignation, "away")

		s.arrange(aeroplane("planes=1", "blue=me yellow=bot:1 green=bot:1"), "55/3/20/-/blue")
		s.do(ada, "resign")
		s.wantResult(match.ByResignation, "green")

		s.arrange(aeroplane("planes=1,teams=on", "blue=me yellow=bot:1 green=bot:1 red=bot:1"), "55/3/55/3/blue")
		s.do(ada, "resign")
		s.wantResult(match.ByResignation, "yellow", "red")
	})
}

func TestABotPlaysOnForWhoResignsButCannotWin(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("planes=1", "blue=me yellow=open green=open"), "55/3/20/-/blue", 1)
		s.do(bo, "join")
		s.do(cy, "join")
		s.want("the status", s.do(ada, "resign").Status, match.StatusPlaying)
		s.refused(ada, "roll", "not-your-seat")
		s.pass(time.Minute)
		s.want("the last move", []any{s.last().Move, s.last().Auto}, []any{"1:55-56", match.AutoStandIn})
		s.wantResult(match.ByPlay, "green")
	})
}

func TestAnOpenSeatWinsNothing(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=open"))
		s.do(bo, "join")
		s.do(ada, "roll")
		s.do(bo, "leave")
		s.do(ada, "resign")
		s.wantResult(match.ByAbandonment)
		written, err := s.table().Record(s.Context())
		s.must(err)
		_, err = match.FromRecord(written)
		s.must(err)
	})
}

func TestWhoResignsHasNoMoreSay(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me yellow=open green=open"))
		s.do(bo, "join")
		s.do(cy, "join", "resign")
		s.do(ada, "pause")
		for _, text := range []string{"accept", "decline", "pause", "draw", "handover yellow", "resign"} {
			s.refused(cy, text, "not-a-player")
		}
		s.want("the status", s.do(bo, "accept").Status, match.StatusPaused)
		s.refused(cy, "resume", "not-a-player")
	})
}

func TestAnOverlongMatchIsAbandoned(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=me"))
		s.hall.Close()
		s.sql(fmt.Sprintf(`WITH RECURSIVE n(seq) AS (SELECT 2 UNION ALL SELECT seq + 1 FROM n WHERE seq < %d)
			INSERT INTO events SELECT id, n.seq, '', '', json_object('seq', n.seq, 'type', 'resume') FROM n, matches;
			UPDATE matches SET seq = (SELECT count(*) FROM events)`, maxEvents-1))
		s.restartAfter(0)
		s.do(ada, "roll")
		synctest.Wait()
		s.wantResult(match.ByAbandonment)
	})
}
