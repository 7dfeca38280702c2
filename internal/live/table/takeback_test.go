package table

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

func (s *scene) recordedSteps() string {
	_, steps, _ := strings.Cut(s.record().String(), "\n\n")
	return strings.ReplaceAll(strings.TrimSpace(steps), "\n", " ")
}

func TestTakeBackOnOneDeviceThrowsFreshRollsAndRecordsTheOld(t *testing.T) {
	inScene(t, func(s *scene) {
		const start = "3,10/-/b,b/-/blue"
		s.arrange(aeroplane("planes=2", "blue=me green=bot:1"), start, 1, 2, 3, 4)
		s.refused(ada, "takeback", "nothing-to-take-back")
		s.do(ada, "roll", "move 1:3-4")
		synctest.Wait()
		s.want("can take back", s.do(ada, "roll").CanTakeBack, true)

		view := s.do(ada, "takeback")
		s.want("position, roll and mark", []any{view.Position, view.Roll, view.Dice.Rethrown}, []any{start, 1, true})
		s.do(ada, "move 1:10-11")
		synctest.Wait()
		s.want("the record", s.recordedSteps(), "1. 1:10-11 {blue} (2) (3) 2. 4:pass {green}")
	})
}

func TestTakeBackGoesBackMoveByMoveAndOverAGoal(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("", "home=me away=me"), homeScoresWithE11)
		s.do(ada, "move :e11")
		s.step(ada)
		view := s.do(ada, "takeback", "takeback")
		s.want("position and score", []any{view.Position, view.Score["home"]}, []any{homeScoresWithE11, 0})
		s.do(ada, "move :e8")
		s.want("the record", s.recordedSteps(), "1. :e8 {home}")
	})
}

func TestTakeBackBetweenDevicesKeepsItsRollAndEndsWithTheNext(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("planes=2", "blue=me green=open"), "3,10/-/b,b/-/blue", 1, 2)
		s.do(bo, "join")
		s.want("waiting", s.do(ada, "roll", "move 1:3-4", "takeback").Ask.Waiting, []string{"green"})
		view := s.do(bo, "accept")
		s.want("turn, roll and mark", []any{view.Turn, view.Roll, view.Dice.Rethrown}, []any{"blue", 1, false})

		s.do(ada, "move 1:10-11", "takeback")
		s.want("the ask after the next roll", s.do(bo, "roll").Ask, (*match.Ask)(nil))
		s.refused(bo, "accept", "nothing-asked")
		s.refused(ada, "takeback", "rolled-since")
		s.want("the record", s.recordedSteps(), "1. 1:10-11 {blue} (2)")
	})
}

func TestNothingIsTakenBackAgainstAnAbsentPlayer(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(football("", "home=me away=open"))
		s.do(bo, "join")
		s.step(ada)
		s.goAway(bo)
		s.connect(ada)
		s.do(ada, "takeback")
		s.pass(time.Hour)
		s.want("waiting", s.view().Ask.Waiting, []string{"away"})
		s.want("the position", s.do(bo, "accept").Position, "-/-/e6/home")
	})
}
