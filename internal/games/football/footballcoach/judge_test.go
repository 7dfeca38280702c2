package footballcoach

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game/coach"
)

const (
	junior = "pitch=junior"

	openGoal  = "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home"
	goalInTwo = "d3,b5,b7,f7,h8/g14,b11,d7,h12,j2/b7/home"
	mustBlock = "e2,e4,g3,g6,h7/e10,b4,c9,g9,h10/b4/home"
	lost      = "f1,b9,b10,h9,h10/e10,c9,e2,f8,g9/e2/home"
	kickOff   = "e2,c4,e4,e6,g4/e10,c9,d8,f8,g9/e6/home"
	looseBall = "e2,c3,d3,f3,g3/e10,c9,d9,f9,g7/e5/home"
	linedUp   = "e2,c4,e4,e6,g4/-/e6/away"
)

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		name, options, position, move string
		grade                         coach.Grade
		code                          string
	}{
		{"a goal", junior, openGoal, ":e11", "", ""},
		{"a goal after a needless run", junior, openGoal, "b3-b4:e11", "", ""},
		{"a missed goal", junior, openGoal, ":h7", coach.Blunder, missedGoal},
		{"a goal put off", junior, "e2,b6,c3,f8,g6/d10,b2,b3,h2,h3/f8/home", "g6-h9:h7", coach.Inaccuracy, delayedGoal},
		{"a goal in two", "", goalInTwo, "h8-j10:j10", "", ""},
		{"a missed goal in two", "", goalInTwo, ":d7", coach.Blunder, missedGoalInTwo},
		{"a gift that outweighs a missed goal in two", "", goalInTwo, ":d5", coach.Blunder, allowedGoal},
		{"an allowed goal", junior, mustBlock, "h7-h8", coach.Blunder, allowedGoal},
		{"an own goal", junior, "f2,b3,c3,d4,g3/e10,c9,d9,f9,g9/d4/home", ":d1", coach.Blunder, ownGoal},
		{"any move when all lose", junior, lost, "b9-b8", "", ""},
		{"a line-up that concedes", junior, linedUp, "=d10,b8,b9,h8,h9", coach.Blunder, lineUpConcedes},
	} {
		t.Run(c.name, func(t *testing.T) {
			verdict := must(Judge(t.Context(), matchAt(c.options, c.position), must(football.ParseMove(c.move))))
			if verdict.Grade != c.grade || verdict.Reason.Code != c.code || (verdict.Loss > 0) != (c.grade != "") {
				t.Errorf("got %+v, want %q for %q", verdict, c.grade, c.code)
			}
		})
	}
}

func TestAGoalThatTimeRulesOutIsNotMissed(t *testing.T) {
	for options, tally := range map[string]football.Tally{
		"turns=5":                {TurnsPlayed: 8},
		"shot-clock=4":           {TurnsPlayed: 6, Attacker: football.Home, AttackTurns: 3},
		"rounds=1,round-clock=3": {TurnsPlayed: 4, Round: football.Round{Number: 1, Turns: 4}},
	} {
		m := must(matchAt(options, goalInTwo).WithTally(tally))
		if code := must(Judge(t.Context(), m, must(football.ParseMove(":b5")))).Reason.Code; code == missedGoalInTwo {
			t.Errorf("%s: %s with one turn left", options, code)
		}
		if code := must(Hint(t.Context(), m)).Reason.Code; code == scoreInTwo {
			t.Errorf("%s: %s with one turn left", options, code)
		}
	}
}

// TestReasonsAreTrue plays a random move in each position of some matches, and
// checks what the coach says of it against the solver and the rules.
func TestReasonsAreTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	seen := map[string]int{}
	for seed := range uint64(2) {
		for _, s := range selfPlay(t, junior+",goals=4,turns=25", [2]int{1, 2}, seed) {
			m, p := s.before, s.before.Position()
			if left, _ := m.TurnsLeft(); p.NeedsLineUp() || left < 6 {
				continue
			}
			moves := p.AppendMoves(nil)
			move := moves[random.IntN(len(moves))]
			verdict := must(Judge(t.Context(), m, move))
			if verdict.Grade == "" {
				continue
			}
			seen[verdict.Reason.Code]++
			better := must(football.ParseMove(verdict.Better))
			if !isTrue(t, verdict.Reason.Code, m, move, better) || concedesWithin(t, m, better, 2) {
				t.Errorf("%s in %s: %+v is untrue", move, p, verdict)
			}
			if again := must(Judge(t.Context(), m, better)); again.Loss != 0 {
				t.Errorf("the better move %s in %s is judged %+v", better, p, again)
			}
		}
	}
	if len(seen) < 4 {
		t.Errorf("too few kinds of fault came up: %v", seen)
	}
}

func isTrue(t *testing.T, code string, m football.Match, played, better football.Move) bool {
	missed := func(turns int) bool {
		winners := must(bot.Solve(t.Context(), m.Position(), turns))
		return slices.Contains(winners, better) && !slices.Contains(winners, played)
	}
	after, outcome := play(m, played)
	afterBetter, _ := play(m, better)
	holds := func(m football.Match) bool {
		return slices.Contains(m.Position().Pawns(m.Position().Turn().Other()), m.Position().Ball())
	}
	switch code {
	case ownGoal:
		return outcome.OwnGoal
	case missedGoal:
		return missed(1)
	case delayedGoal:
		return missed(1) && slices.Contains(must(bot.Solve(t.Context(), m.Position(), 3)), played)
	case missedGoalInTwo:
		return missed(2)
	case missedGoalInThree:
		return missed(3)
	case allowedGoal:
		return concedesWithin(t, m, played, 1)
	case allowedGoalInTwo:
		return concedesWithin(t, m, played, 2) && !concedesWithin(t, m, played, 1)
	case gaveAwayBall:
		return m.Position().MustKick() && canKick(after) && !canKick(afterBetter)
	case leftBall:
		return !holds(after) && holds(afterBetter)
	}
	return !concedesWithin(t, m, played, 2)
}

func canKick(m football.Match) bool {
	return slices.ContainsFunc(m.Position().AppendMoves(nil), func(move football.Move) bool {
		_, kicks := move.Kick()
		return kicks
	})
}

func concedesWithin(t *testing.T, m football.Match, move football.Move, turns int) bool {
	after, outcome := play(m, move)
	if outcome.Goal {
		return outcome.OwnGoal
	}
	return len(must(bot.Solve(t.Context(), after.Position(), turns))) > 0
}

func TestFailures(t *testing.T) {
	m := matchAt(junior, kickOff)
	if _, err := Judge(t.Context(), m, must(football.ParseMove("c4-c5"))); err == nil {
		t.Error("an illegal move was judged")
	}
	if _, err := Hint(t.Context(), matchAt(junior, openGoal).TimeUp()); err == nil {
		t.Error("there is a hint after the end")
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, judging := Judge(ended, m, must(football.ParseMove(":c4")))
	_, hinting := Hint(ended, m)
	_, looking := Outlook(ended, m)
	for _, err := range []error{judging, hinting, looking} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v after the context ended", err)
		}
	}
}
