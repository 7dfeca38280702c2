package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

type line struct {
	Line []string `json:"line"`
}

func (s *testSite) puzzleAt(g game.Game, p puzzle.Puzzle, position string) game.State {
	s.t.Helper()
	_, state, err := game.StartAt(g, game.Setup{Options: p.Options, Lot: func(int) int { return 0 }}, game.Origin{Position: position})
	must(s.t, err)
	return state
}

// withBounces spells out a kick's route, as it has to be aimed.
func (s *testSite) withBounces(state game.State, move string) string {
	s.t.Helper()
	_, played, err := state.Play(move)
	must(s.t, err)
	detail, _ := played.Detail.(footballgame.Detail)
	if len(detail.Ball) == 0 {
		return move
	}
	run, _, _ := strings.Cut(move, ":")
	return run + ":" + strings.Join(detail.Ball[1:], ":")
}

// wrongAnswer finds a move that neither solves a puzzle nor needs a question answered, as an own goal does.
func (s *testSite) wrongAnswer(g game.Game, p puzzle.Puzzle) string {
	s.t.Helper()
	state := s.puzzleAt(g, p, p.Position)
	moves, err := state.Moves(p.Roll)
	must(s.t, err)
	for _, move := range moves {
		_, played, err := state.Play(move)
		must(s.t, err)
		if played.Goal == "" && !askSite[puzzle.Outcome](s, "puzzles/"+g.Info().Name+"/"+p.ID+"/try", line{[]string{move}}).Right {
			return s.withBounces(state, move)
		}
	}
	s.t.Fatalf("puzzle %s has no wrong answer", p.ID)
	return ""
}

// solve taps out the moves that the server knows to be right, or with help those that the page shows.
func (d *device) solve(name string, p puzzle.Puzzle, helped bool) {
	d.t.Helper()
	g, err := games.Find(name)
	must(d.t, err)
	route := "puzzles/" + name + "/" + p.ID
	for so := (line{[]string{}}); ; {
		move := askSite[struct{ Move string }](d.site, route+"/reveal", so).Move
		if helped {
			d.press("reveal")
			move = d.advice()
		}
		before := eval[string](d, `document.querySelector(".desk").dataset.position`)
		d.tapOnDesk(d.site.withBounces(d.site.puzzleAt(g, p, before), move))
		so.Line = append(so.Line, move)
		outcome := askSite[puzzle.Outcome](d.site, route+"/try", so)
		if outcome.Solved {
			d.read(".note[data-tone=right]", "Solved")
			return
		}
		so.Line = append(so.Line, outcome.Reply)
		d.see(fmt.Sprintf(".desk[data-offer]:not([data-position=%q])", before))
	}
}

func TestAPuzzleIsRetriedSolvedAndRemembered(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game.Game, name string) {
		s := newSite(t, 1)
		puzzles := askSite[struct{ Puzzles []puzzle.Puzzle }](s, "puzzles/"+name, nil).Puzzles
		d := s.open(phone, "/puzzles/"+name)
		d.press("next")
		d.tapOnDesk(s.wrongAnswer(g, puzzles[0]))
		d.see(".note[data-tone=wrong]")
		d.checkDeskFits()
		d.press("retry")
		d.see(fmt.Sprintf(".desk[data-offer][data-position=%q]", puzzles[0].Position))
		d.see(".board [data-cue], .board [data-movable], .board [data-target]")
		d.seeNo(".board [data-goal]")
		d.solve(name, puzzles[0], false)

		// Where a game has puzzles of several moves, this one has replies.
		longer := puzzles[max(1, slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return strings.HasSuffix(p.Kind, "two") }))]
		d.visit("/puzzles/" + name + "/" + longer.ID)
		d.solve(name, longer, true)
		d.press("back")
		d.read(".course-head .tally", fmt.Sprintf("1 of %d", len(puzzles)))
		d.see(fmt.Sprintf("[href$=%q][data-done=helped]", longer.ID))
		d.press("daily")
		d.read(".desk h1", "Today’s puzzle")
	})
}
