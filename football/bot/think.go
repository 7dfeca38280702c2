package bot

import (
	"context"
	"math/rand/v2"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	maxAttacks = 1024 // at the root
	fewAttacks = 8    // with fewer than these, clearing the ball is weighed too
)

// A thought is one player's work on one move.
type thought struct {
	*pitch
	style
	clock   clock
	random  *rand.Rand
	threads int
	hopeful bool // see style.lapse

	// The search ends with the first context, which leaves the exact checks
	// some time before the second ends.
	searching, checking context.Context
}

func (t *thought) turn(state board.State) board.Turn {
	if shot, ok := t.shot(&state); ok {
		return shot
	}
	t.hopeful = t.lapse > 0 && t.canKick(&state) && t.random.IntN(t.lapse) == 0
	if t.horizon == 0 || t.hopeful {
		return t.glance(state)
	}
	proofs := newProver(t.checking, t.pitch)
	defer proofs.release()
	for turn := range proofs.forcing(state, 2) {
		if t.clock.allowsAnother(state.Turn, turn) {
			return turn
		}
	}
	return t.searched(proofs, state)
}

// searched returns the search's best turn of those that are proved safe. One is
// found beforehand, in case the time runs out.
func (t *thought) searched(proofs *prover, state board.State) board.Turn {
	s := newSearcher(t.searching, t.pitch, t.nodes, nil)
	defer s.release()
	options := t.options(s, state)
	fallback, safeFor := t.safest(proofs, state, options)

	crew := hire(s, t.threads)
	defer crew.dismiss()
	// Each pass ends where the side with the ball is to move.
	if t.canKick(&state) {
		crew.deepen(options, 1, t.horizon, t.clock.depth(state.Turn)-1)
	} else {
		crew.deepen(options, 0, t.horizon, t.clock.depth(state.Turn.Other()))
	}
	for _, o := range options {
		if safeFor == 0 || !proofs.allows(state, o.turn, t.clock, safeFor) {
			return o.turn
		}
	}
	return fallback
}

// options returns the turns worth searching, the most promising first. There is at least one.
func (t *thought) options(s *searcher, state board.State) []option {
	var options []option
	add := func(turn board.Turn) {
		next := state.After(turn)
		if _, ownGoal := t.Conceder(&next); !ownGoal {
			options = append(options, option{turn: turn, next: next, clock: t.clock.after(state.Turn, turn), whim: t.random.IntN(t.searchWhim)})
		}
	}
	if t.canKick(&state) {
		list := make(shortlist, 0, maxAttacks)
		s.attacks(&state, &list)
		for _, c := range list {
			if t.Legal(&state, c.turn) {
				add(c.turn)
			}
		}
	}
	if len(options) < fewAttacks {
		ranked := t.rank(state)
		for _, c := range ranked[:min(len(ranked), maxRuns)] {
			add(c.turn)
		}
		if len(options) == 0 {
			return []option{{turn: ranked[0].turn}} // Every turn is an own goal.
		}
	}
	return options
}

// safest finds a turn that allows no goal in two, or else none in one, and
// returns how many of the opponent's turns it is safe for.
func (t *thought) safest(proofs *prover, state board.State, options []option) (board.Turn, int) {
	var ranked []candidate
	for turns := 2; turns > 0; turns-- {
		for _, o := range options {
			if !proofs.allows(state, o.turn, t.clock, turns) {
				return o.turn, turns
			}
		}
		if ranked == nil {
			ranked = t.rank(state)
		}
		for _, c := range ranked {
			if !proofs.allows(state, c.turn, t.clock, turns) {
				return c.turn, turns
			}
		}
	}
	return board.Turn{}, 0
}
