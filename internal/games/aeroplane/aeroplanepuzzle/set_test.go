package aeroplanepuzzle

import (
	"strings"
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
)

// This fails when new weights call for new puzzles.
func TestEveryAnswerLeadsClearly(t *testing.T) {
	for _, e := range entries() {
		s, mover := search.New(e.Position.Options()), e.Position.Turn()
		answer := s.EvaluateMove(e.Position, e.Answer, 1).Chances[mover]
		for _, move := range e.Position.AppendMoves(nil, e.Answer.Roll()) {
			if lead := answer - s.EvaluateMove(e.Position, move, 1).Chances[mover]; move != e.Answer && lead < 0.029 {
				t.Errorf("%v: %v is only %v behind", e, move, lead)
			}
		}
	}
}

func TestOnlyTheAnswerIsRight(t *testing.T) {
	themes := map[string]bool{}
	for i := 0; i < len(entries()); i += 6 {
		e := entries()[i]
		for _, move := range e.Position.AppendMoves(nil, e.Answer.Roll()) {
			got, err := New().Try(t.Context(), e.Puzzle().ID, []string{move.String()})
			if right := move == e.Answer; err != nil || got.Right != right || got.Solved != right || got.Reason.Code == "" {
				t.Errorf("%v, tried %v: %+v, %v", e, move, got, err)
			}
			if got.Right {
				themes[got.Reason.Code] = true
			}
		}
	}
	if len(themes) < 5 {
		t.Errorf("the only themes are %v", themes)
	}
}

func TestBadLinesAreRefused(t *testing.T) {
	e := entries()[0]
	answer, otherRoll := e.Answer.String(), e.Position.AppendMoves([]aeroplane.Move{}, e.Answer.Roll()%6+1)[0].String()
	for _, c := range []struct {
		id   string
		line []string
		want string
	}{
		{"nothing", []string{answer}, "no puzzle"},
		{e.Puzzle().ID, nil, "one move"},
		{e.Puzzle().ID, []string{answer, answer}, "one move"},
		{e.Puzzle().ID, []string{"fly"}, "malformed"},
		{e.Puzzle().ID, []string{"stop"}, "does not use the roll"},
		{e.Puzzle().ID, []string{otherRoll}, "does not use the roll"},
		{e.Puzzle().ID, []string{answer[:2] + "pass"}, "may not pass"},
	} {
		if _, err := New().Try(t.Context(), c.id, c.line); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v, want %q", c.line, err, c.want)
		}
	}
	if _, err := New().Reveal(t.Context(), e.Puzzle().ID, []string{answer}); err == nil {
		t.Error("a move was revealed after the answer")
	}
}
