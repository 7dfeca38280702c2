// Package coach has the types in which any game's coach answers. The coaches
// themselves are in internal/games.
package coach

import "context"

// Reason is a sentence in no language yet. Its words are the message
// GAME.coach.CODE of the catalogue. A value named seat is a seat's name.
type Reason struct {
	Code   string         `json:"code"`
	Values map[string]any `json:"values,omitempty"`
}

// Advice is a good move, and what is good about it.
type Advice struct {
	Move   string `json:"move"`
	Reason Reason `json:"reason"`
}

// Grade says how bad a move was. A sound move has none.
type Grade string

// The grades, from the mildest.
const (
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// Verdict compares a move with the best. Its numbers are on the scale of the
// mover's outlook, from 0 to 1.
type Verdict struct {
	// Loss is how much worse than the best move it was.
	Loss float64 `json:"loss"`
	// Luck is the worth of the best move with this roll, less the mean of that
	// over all six rolls.
	Luck float64 `json:"luck"`
	// Better and Reason come with a Grade.
	Grade  Grade  `json:"grade,omitempty"`
	Better string `json:"better,omitempty"`
	Reason Reason `json:"reason,omitzero"`
	// Hopeless is set if every move is proved to concede a goal.
	Hopeless bool `json:"hopeless,omitempty"`
	// Outlook is each seat's after the move, if judging it has worked that out.
	Outlook map[string]float64 `json:"outlook,omitempty"`
}

// Hindsight is a coach that finds deeper faults once it knows how play went on.
type Hindsight interface {
	// Rejudge weighs a move that has left its player's next one Hopeless.
	// A verdict without a grade adds nothing to the first one.
	Rejudge(ctx context.Context, move string) (Verdict, error)
}
