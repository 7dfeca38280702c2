package browser

import (
	"fmt"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

type Line struct {
	Line []string `json:"line"`
}

func (s *Site) PuzzleAt(g game.Game, p puzzle.Puzzle, position string) game.State {
	s.T.Helper()
	_, state, err := game.StartAt(g, game.Setup{Options: p.Options, Lot: game.FirstLot}, game.Origin{Position: position})
	Must(s.T, err)
	return state
}

// WithBounces spells out a kick's route, as it has to be aimed.
func (s *Site) WithBounces(state game.State, move string) string {
	s.T.Helper()
	_, played, err := state.Play(move)
	Must(s.T, err)
	detail, _ := played.Detail.(footballgame.Detail)
	if len(detail.Ball) == 0 {
		return move
	}
	run, _, _ := strings.Cut(move, ":")
	return run + ":" + strings.Join(detail.Ball[1:], ":")
}

// Solve taps out the moves that the server knows to be right, or with help those that the page shows.
func (d *Device) Solve(name string, p puzzle.Puzzle, helped bool) {
	d.T.Helper()
	g, err := games.Find(name)
	Must(d.T, err)
	route := "puzzles/" + name + "/" + p.ID
	for so := (Line{[]string{}}); ; {
		move := AskSite[struct{ Move string }](d.Site, route+"/reveal", so).Move
		if helped {
			d.Press("reveal")
			move = d.Advice()
		}
		before := Eval[string](d, `document.querySelector(".desk").dataset.position`)
		d.TapOnDesk(d.Site.WithBounces(d.Site.PuzzleAt(g, p, before), move))
		so.Line = append(so.Line, move)
		outcome := AskSite[puzzle.Outcome](d.Site, route+"/try", so)
		if outcome.Solved {
			d.Read(".note[data-tone=right]", "Solved")
			return
		}
		so.Line = append(so.Line, outcome.Reply)
		d.See(fmt.Sprintf(".desk[data-offer]:not([data-position=%q])", before))
	}
}
