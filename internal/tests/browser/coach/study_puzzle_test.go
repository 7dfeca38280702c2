package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/tests/browser"
)

// wrongAnswer finds a move that neither solves a puzzle nor needs a question answered, as an own goal does.
func wrongAnswer(s *browser.Site, g game.Game, p puzzle.Puzzle) string {
	s.T.Helper()
	state := s.PuzzleAt(g, p, p.Position)
	moves, err := state.Moves(p.Roll)
	browser.Must(s.T, err)
	for _, move := range moves {
		_, played, err := state.Play(move)
		browser.Must(s.T, err)
		if played.Goal == "" && !browser.AskSite[puzzle.Outcome](s, "puzzles/"+g.Info().Name+"/"+p.ID+"/try", browser.Line{Line: []string{move}}).Right {
			return s.WithBounces(state, move)
		}
	}
	s.T.Fatalf("puzzle %s has no wrong answer", p.ID)
	return ""
}

func TestAPuzzleIsRetriedSolvedAndRemembered(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game.Game, name string) {
		s := browser.NewSite(t, 1)
		puzzles := browser.AskSite[struct{ Puzzles []puzzle.Puzzle }](s, "puzzles/"+name, nil).Puzzles
		d := s.Open(browser.Phone, "/puzzles/"+name)
		d.Press("next")
		d.TapOnDesk(wrongAnswer(s, g, puzzles[0]))
		d.See(".note[data-tone=wrong]")
		checkDeskFits(d)
		d.Press("retry")
		d.See(fmt.Sprintf(".desk[data-offer][data-position=%q]", puzzles[0].Position))
		d.See(".board [data-cue], .board [data-movable], .board [data-target]")
		d.SeeNo(".board [data-goal]")
		d.Solve(name, puzzles[0], false)

		// Where a game has puzzles of several moves, this one has replies.
		longer := puzzles[max(1, slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return strings.HasSuffix(p.Kind, "two") }))]
		d.Visit("/puzzles/" + name + "/" + longer.ID)
		d.Solve(name, longer, true)
		d.Press("back")
		d.Read(".course-head .tally", fmt.Sprintf("1 of %d", len(puzzles)))
		d.See(fmt.Sprintf("[href$=%q][data-done=helped]", longer.ID))
		d.Press("daily")
		d.Read(".desk h1", "Today’s puzzle")
	})
}
