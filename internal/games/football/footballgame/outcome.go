package footballgame

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
)

// pieces are where a move leaves the mover's pawns, the opponent's and the ball. Each keeper comes first.
type pieces struct {
	own, other []string
	ball       string
}

func piecesOf(p football.Position, mover football.Side) pieces {
	return pieces{game.Texts(p.Pawns(mover)), game.Texts(p.Pawns(mover.Other())), p.Ball().String()}
}

// outcomeOf classifies a move by what its event holds, so that stored moves can be classified too.
func outcomeOf(move, goal string, d Detail, after pieces) Outcome {
	switch {
	case goal == game.NoGoal:
		return "shotClock"
	case strings.HasPrefix(move, "="):
		return "lineUp"
	case len(d.Run)+len(d.Ball) == 0:
		return "stuck"
	case len(d.Ball) == 0 && d.Run[len(d.Run)-1] == after.ball:
		return "takesBall"
	case len(d.Ball) == 0:
		return ""
	}
	outcome := kickOutcome(goal != "", d.OwnGoal, after)
	if outcome == "" && len(d.Ball) > 2 {
		return "bounce"
	}
	return outcome
}

// kickOutcome classifies a kick by where the ball stops.
func kickOutcome(goal, ownGoal bool, after pieces) Outcome {
	switch opponent := slices.Index(after.other, after.ball); {
	case ownGoal:
		return "ownGoal"
	case goal:
		return "goal"
	case slices.Contains(after.own, after.ball):
		return "pass"
	case opponent == 0:
		return "save"
	case opponent > 0:
		return "block"
	}
	return ""
}

// CompleteDetail adds the outcome. It does not parse the position, since that takes the pitch and judges by today's rules.
func (Game) CompleteDetail(m game.StoredMove) (json.RawMessage, error) {
	detail := Detail{Run: []string{}, Ball: []string{}}
	if len(m.Detail) > 0 {
		if err := json.Unmarshal(m.Detail, &detail); err != nil || detail.Outcome != "" {
			return m.Detail, err
		}
	}
	parts := strings.Split(m.After.Position, "/")
	if len(parts) != 4 {
		return m.Detail, fmt.Errorf("the position %.60q does not have four parts", m.After.Position)
	}
	after := pieces{strings.Split(parts[0], ","), strings.Split(parts[1], ","), parts[2]}
	if m.Seat == away {
		after.own, after.other = after.other, after.own
	}
	if detail.Outcome = outcomeOf(m.Move, m.Goal, detail, after); detail.Outcome == "" {
		return m.Detail, nil
	}
	return json.Marshal(detail)
}
