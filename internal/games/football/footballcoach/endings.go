package footballcoach

import (
	"sync"

	"github.com/playfield/playfield/football"
)

// A standIn is a position in which one move gives each way for play to stop. A match's
// counters are carried over to it, so that the rules themselves say what would follow.
type standIn struct {
	position football.Position
	goals    [2]football.Move // by the scorer
	miss     football.Move
}

var onJunior = sync.OnceValue(func() standIn {
	options := must(football.ParseOptions("pitch=junior", nil))
	return standIn{
		position: must(football.ParsePosition(options.Pitch, "d2,b3,c3,e6,g3/f10,b9,c9,g9,h9/e6/home")),
		goals:    [2]football.Move{must(football.ParseMove(":e11")), must(football.ParseMove(":e1"))},
		miss:     must(football.ParseMove(":e7")),
	}
})

func (s standIn) play(options football.Options, tally football.Tally, move football.Move) football.Match {
	options.Pitch = nil
	m := must(must(football.MatchFrom(options, s.position)).WithTally(tally))
	next, _, _ := m.Play(move) // A match that is over stays as it is.
	return next
}

// afterGoal returns a match with the counters that a goal in this turn would leave.
func afterGoal(m football.Match, scorer football.Side) football.Match {
	s := onJunior()
	return s.play(m.Options(), m.Tally(), s.goals[scorer])
}

// afterRoundClock returns a match with the counters that this kick-off would leave if it brought no goal.
func afterRoundClock(m football.Match) football.Match {
	_, left := m.Round()
	s := onJunior()
	return s.play(m.Options(), advanceRoundClock(m, left-1).Tally(), s.miss)
}

// advanceRoundClock runs the round clock on, if there is one, but not beyond its last turn.
func advanceRoundClock(m football.Match, turns int) football.Match {
	tally := m.Tally()
	_, left := m.Round()
	tally.Round.Turns += max(min(turns, left-1), 0)
	return must(m.WithTally(tally))
}

// must is for constants, and for what the rules have accepted before.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
