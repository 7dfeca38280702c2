package table

import (
	"github.com/playfield/playfield/internal/game"
)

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

// moment is the game at one seq. It lets slow questions be answered without the lock.
type moment struct {
	state game.State // Nil after the end.
	seq   int
	roll  int
	needs game.Need
}

func (t *Table) moment() (now moment, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now = moment{seq: t.seq(), roll: t.roll, needs: t.needs()}
	if t.result == nil {
		now.state, err = t.rules()
	}
	return now, err
}

// Moves lists the legal moves.
func (t *Table) Moves() (Moves, error) {
	now, err := t.moment()
	list := Moves{Seq: now.seq, Moves: []string{}}
	if now.state == nil || now.needs != game.NeedsMove {
		return list, err
	}
	list.Moves, err = now.state.Moves(now.roll)
	return list, err
}

// Choices returns the choices for a turn, or for the rest of one that has begun.
func (t *Table) Choices(begun string) (Choices, error) {
	now, err := t.moment()
	if now.state == nil {
		return Choices{Seq: now.seq}, err
	}
	choices, err := now.state.Choices(now.roll, begun)
	if err != nil {
		return Choices{}, badMove(err)
	}
	return Choices{Seq: now.seq, Choices: choices}, nil
}

// Preview tries a move without making it.
func (t *Table) Preview(move string) (Preview, error) {
	now, err := t.moment()
	if err != nil {
		return Preview{}, err
	}
	if now.state == nil {
		return Preview{}, errOver
	}
	foresight, err := game.Foresee(now.state, move)
	if err != nil {
		return Preview{}, badMove(err)
	}
	return Preview{Seq: now.seq, Foresight: foresight}, nil
}
