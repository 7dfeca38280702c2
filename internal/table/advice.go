package table

import (
	"errors"

	"github.com/playfield/playfield/internal/game"
)

// Moves lists what is legal.
type Moves struct {
	Seq   int      `json:"seq"`
	Moves []string `json:"moves" doc:"Empty while a roll or a line-up is due, and after the end."`
}

// Choices is what a page needs to offer a move.
type Choices struct {
	Seq     int `json:"seq"`
	Choices any `json:"choices" doc:"Its form depends on the game. Null after the end."`
}

// Preview is what a move would do.
type Preview struct {
	Seq     int           `json:"seq"`
	Illegal *game.Illegal `json:"illegal,omitempty" doc:"Why the move would be refused."`
	Goal    string        `json:"goal,omitempty"`
	Detail  any           `json:"detail,omitempty"`
	Caution *Caution      `json:"caution,omitempty"`
}

// Caution is the reply that would punish a move.
type Caution struct {
	Move   string `json:"move"`
	Detail any    `json:"detail"`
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
	next, played, err := now.state.Play(move)
	if illegal, ok := errors.AsType[*game.Illegal](err); ok {
		return Preview{Seq: now.seq, Illegal: illegal}, nil
	}
	if err != nil {
		return Preview{}, badMove(err)
	}
	preview := Preview{Seq: now.seq, Goal: played.Goal, Detail: played.Detail}
	if reply := now.state.Caution(move); reply != "" {
		_, punished, err := next.Play(reply)
		if err != nil {
			return Preview{}, err
		}
		preview.Caution = &Caution{Move: punished.Move, Detail: punished.Detail}
	}
	return preview, nil
}
