package football_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
)

// playKickOff plays one on junior. "-" is goalless, "3" a goal on the kicker's third turn, and "x3" an own goal then.
func playKickOff(t *testing.T, m football.Match, script string) football.Match {
	t.Helper()
	kicker := m.Position().Turn()
	goalTurn, _ := strconv.Atoi(strings.TrimPrefix(script, "x"))
	// The moves are home's. Away's are their mirror image.
	step := func(side football.Side, move string) (outcome football.Outcome) {
		if side == football.Away {
			move = strings.NewReplacer("11", "1", "1", "11", "2", "10", "3", "9", "4", "8").Replace(move)
		}
		var err error
		if m, outcome, err = m.Play(must(football.ParseMove(move))); err != nil {
			t.Fatalf("%v: %s: %v", m.Position(), move, err)
		}
		return outcome
	}
	step(kicker, "=d2,b3,c3,e4,e6")
	step(kicker.Other(), "=d2,b3,c3,g3,h3")
	for turn := 1; ; turn++ {
		move := []string{":e6", ":e4"}[turn%2]
		switch {
		case turn != goalTurn:
		case script[0] == 'x':
			move = []string{":e1", "e4-f4:e1"}[turn%2]
		default:
			move = []string{"e6-f6:e11", ":e11"}[turn%2]
		}
		outcome := step(kicker, move)
		if !outcome.Goal && !outcome.ShotClock {
			outcome = step(kicker.Other(), []string{"h2-h3", "h3-h2"}[turn%2])
		}
		if outcome.Goal || outcome.ShotClock {
			equal(t, outcome.Goal, turn == goalTurn)
			return m
		}
	}
}

func playRounds(t *testing.T, options, scripts string) football.Match {
	t.Helper()
	m := newMatch("pitch=junior,round-clock=4," + options)
	for script := range strings.FieldsSeq(scripts) {
		m = playKickOff(t, m, script)
		equal(t, must(newMatch(m.Options().String()).WithTally(m.Tally())).Tally(), m.Tally())
	}
	return m
}

func TestMoreGoalsTakeARoundAndThenTheQuickerGoal(t *testing.T) {
	for scripts, score := range map[string][2]int{
		"- -": {0, 0}, "3 -": {1, 0}, "- 4": {0, 1}, "3 2": {0, 1}, "3 3": {0, 0}, "3": {0, 0},
		"x2 -": {0, 1}, "x2 2": {0, 1}, "3 x3": {1, 0}, "x3 x2": {1, 0}, "- x4": {1, 0},
	} {
		if got := playRounds(t, "rounds=3", scripts).Tally().Score; got != score {
			t.Errorf("%s: got %v, want %v", scripts, got, score)
		}
	}
}

func TestAGoalSetsTheClockOfTheRoundsSecondKickOff(t *testing.T) {
	for scripts, want := range map[string]int{"": 7, "-": 7, "2": 3, "x1": 1, "2 -": 7} {
		_, left := playRounds(t, "rounds=3", scripts).Round()
		equal(t, left, want)
	}
	equal(t, playRounds(t, "rounds=3", "2 -").TurnsPlayed(), 6)
	equal(t, playRounds(t, "rounds=3,shot-clock=2", "- -").TurnsPlayed(), 6)
}

func TestTheSidesOpenRoundsByTurnsWhoeverScores(t *testing.T) {
	m, kickers := playRounds(t, "rounds=5,first=away", ""), ""
	for _, script := range []string{"x1", "-", "2", "1", "-", "x3"} {
		kickers += m.Position().Turn().String() + " "
		m = playKickOff(t, m, script)
	}
	equal(t, kickers, "away home home away away home ")
}

func TestRoundsEndAtASafeLeadOrAfterTwoExtraOnes(t *testing.T) {
	for scripts, want := range map[string]string{
		"1 -  - 1":                "home",
		"1 -  - -":                "on",
		"1 -  - -  - -":           "home",
		"1 -  1 -  - -":           "on",
		"1 -  1 -  - -  1":        "on",
		"1 -  1 -  - -  1 -":      "away",
		"- -  - -  - -  - -":      "on",
		"- -  - -  - -  - -  - -": "draw",
		"- -  - -  - -  - -  2 -": "home",
	} {
		m, got := playRounds(t, "rounds=3", scripts), "on"
		if winner, won := m.Winner(); won {
			got = winner.String()
		} else if m.Over() {
			got = "draw"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", scripts, got, want)
		}
	}
}

func TestAnImpossibleRoundIsRefused(t *testing.T) {
	for _, round := range []football.Round{
		{}, {Number: 7}, {Number: 1, Turns: 19}, {Number: 1, GoalTurns: 3}, {Number: 1, Second: true, GoalTurns: 3, Turns: 3}, {Number: 1, Kicker: 2},
	} {
		if _, err := newMatch("rounds=3,round-clock=10").WithTally(football.Tally{Round: round}); err == nil {
			t.Errorf("%+v is accepted", round)
		}
	}
	if _, err := newMatch("rounds=3").WithTally(football.Tally{Score: [2]int{1, 1}, Round: football.Round{Number: 2}}); err == nil {
		t.Error("two rounds are won before the second is over")
	}
	if _, err := newMatch("").WithTally(football.Tally{Round: football.Round{Number: 1}}); err == nil {
		t.Error("a match for goals accepts a round")
	}
}
