package table

import (
	"fmt"
	"testing"
	"time"
)

func (s *scene) historyOf(player string) (matches, opponents []string) {
	history, err := s.hall.History(s.Context(), player)
	s.must(err)
	for _, m := range history.Matches {
		matches = append(matches, fmt.Sprint(m.You, m.Result.Winners))
	}
	for _, o := range history.Opponents {
		opponents = append(opponents, fmt.Sprintf("%s%d %d-%d-%d", o.Player.Name, o.Player.Level, o.Won, o.Drawn, o.Lost))
	}
	return matches, opponents
}

func (s *scene) aboutToScore(away string) {
	s.pass(time.Minute)
	r := football("goals=1", "home=me away="+away)
	r.Position, r.Names = homeScoresWithE11, map[string]string{"home": "Ada"}
	s.create(r)
}

func TestAHistoryCountsResultsAgainstEachOpponent(t *testing.T) {
	inScene(t, func(s *scene) {
		for _, move := range []string{":e11", ":e11"} {
			s.aboutToScore("open")
			s.send(bo, Action{Action: "join", Name: "Bo"})
			s.do(ada, "move "+move)
		}
		s.pass(time.Minute)
		r := football("goals=1", "home=me away=bot:3")
		r.Position = ownGoalWithE1
		s.create(r)
		s.do(ada, "move :e1")
		s.aboutToScore("me") // Left unfinished.

		matches, opponents := s.historyOf(ada)
		s.want("Ada's matches", matches, []string{"[home] [away]", "[home] [home]", "[home] [home]"})
		s.want("Ada's opponents", opponents, []string{"Bo0 2-0-0", "3 0-0-1"})
		matches, opponents = s.historyOf(bo)
		s.want("Bo's matches", matches, []string{"[away] [home]", "[away] [home]"})
		s.want("Bo's opponents", opponents, []string{"Ada0 0-0-2"})
	})
}

func TestADeletedMatchLeavesOnlyItsDeletersHistory(t *testing.T) {
	inScene(t, func(s *scene) {
		s.aboutToScore("open")
		s.send(bo, Action{Action: "join", Name: "Bo"})
		s.do(ada, "move :e11")
		s.must(s.hall.Forget(s.Context(), s.id, bo))

		matches, opponents := s.historyOf(bo)
		s.want("what Bo has left", len(matches)+len(opponents), 0)
		_, opponents = s.historyOf(ada)
		s.want("Ada's opponents", opponents, []string{"Bo0 1-0-0"})
	})
}

func TestAMatchFromAPositionKeepsItInItsRecord(t *testing.T) {
	inScene(t, func(s *scene) {
		r := football("goals=3", "home=me away=me")
		r.Position, r.Score = homeScoresWithE11, map[string]int{"home": 2, "away": 1}
		s.create(r)
		s.do(ada, "move :e11")
		s.wantResult("played", "home")
		report, err := s.record().Verify()
		s.must(err)
		s.want("the record's result", report.Result, "home")

		r.Score["home"] = 3
		_, err = s.hall.Create(s.Context(), ada, r)
		s.wantRefusal(err, "bad-options")
	})
}
