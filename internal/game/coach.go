package game

import (
	"context"

	"github.com/playfield/playfield/internal/game/coach"
)

// Coach is how a State explains itself. The same state always gives the same answers.
type Coach interface {
	// Outlook gives each seat's prospects from 0 to 1, before any roll: its side's
	// chance of winning, or in football the advantage. It also works after the end.
	Outlook(ctx context.Context) (map[string]float64, error)
	// Hint suggests a move or a line-up.
	Hint(ctx context.Context, roll int) (coach.Advice, error)
	// Judge weighs a legal move of the seat in turn.
	Judge(ctx context.Context, move string) (coach.Verdict, error)
	// Danger is what the others threaten against a seat, for its page to draw.
	Danger(seat string) any
}
