package match

import "github.com/playfield/playfield/internal/game"

// Moves lists what is legal.
type Moves struct {
	Seq   int      `json:"seq"`
	Moves []string `json:"moves" doc:"Empty while a roll or a line-up is due, and after the end."`
}

// Choices is what a page needs to offer a move.
type Choices struct {
	Seq     int          `json:"seq"`
	Choices game.Choices `json:"choices" doc:"Its form depends on the game. Null after the end."`
}

// Preview is what a move would do.
type Preview struct {
	Seq int `json:"seq"`
	game.Foresight
}

// Moves lists the legal moves.
func (m *Match) Moves() (Moves, error) {
	if m.Result != nil || m.Needs() != game.NeedsMove {
		return Moves{m.Seq, []string{}}, nil
	}
	state, err := m.State()
	if err != nil {
		return Moves{}, err
	}
	moves, err := state.Moves(m.Roll)
	return Moves{m.Seq, moves}, err
}

// Choices returns the choices for a turn, or for the rest of one that has begun.
func (m *Match) Choices(begun string) (Choices, error) {
	if m.Result != nil {
		return Choices{Seq: m.Seq}, nil
	}
	state, err := m.State()
	if err != nil {
		return Choices{}, err
	}
	choices, err := state.Choices(m.Roll, begun)
	if err != nil {
		return Choices{}, badMove(err)
	}
	return Choices{m.Seq, choices}, nil
}

// Preview tries a move without making it.
func (m *Match) Preview(move string) (Preview, error) {
	if m.Result != nil {
		return Preview{}, errOver
	}
	state, err := m.State()
	if err != nil {
		return Preview{}, err
	}
	foresight, err := game.Foresee(state, move)
	if err != nil {
		return Preview{}, badMove(err)
	}
	return Preview{m.Seq, foresight}, nil
}
