package terminal

import (
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/play/record"
)

func (p *pitch) remark(move record.Move) string {
	if result := resultOf(move); result != "" {
		return p.say.Text("football.result." + result)
	}
	return ""
}

func resultOf(move record.Move) string {
	did, after := decoded[routes](move.Detail), readTeams(move.After.Standing().Position)
	switch {
	case move.Goal == "none":
		return "shotClock"
	case did.OwnGoal:
		return "ownGoal"
	case move.Goal != "":
		return "goal"
	case move.Move == "pass":
		return "stuck"
	case strings.HasPrefix(move.Move, "="):
		return "lineUp"
	case len(did.Ball) == 0 && did.Run[len(did.Run)-1] == after.ball:
		return "takesBall"
	case len(did.Ball) == 0:
		return ""
	case slices.Contains(after.pawns[move.Seat], after.ball):
		return "pass"
	}
	switch receiver := slices.Index(after.pawns[move.After.Standing().Turn], after.ball); {
	case receiver == 0:
		return "save"
	case receiver > 0:
		return "block"
	case len(did.Ball) > 2:
		return "bounce"
	}
	return ""
}

// danger draws the plainest shot, and marks every field on which one would score.
func (p *pitch) danger(threats any) (marks, []string) {
	shots := decoded[struct{ Shots []routes }](threats).Shots
	if len(shots) == 0 {
		return nil, nil
	}
	over, plainest := trail(shots[0]), ""
	for _, shot := range shots {
		over[pointOf(shot.Ball[len(shot.Ball)-1])] = mark{sign: "!"}
	}
	if run := shots[0].Run; len(run) > 0 {
		plainest = run[0] + "-" + run[len(run)-1]
	}
	plainest += ":" + strings.Join(shots[0].Ball[1:], ":")
	return over.in(alarming), []string{p.say.Text("terminal.football.danger", "move", plainest)}
}
