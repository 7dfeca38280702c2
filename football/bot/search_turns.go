package bot

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// How many turns the search tries in a position.
const (
	killersTried = 4
	attackWidth  = 12
	defenceWidth = 6
)

// expand tries a node's turns: first the one that was best here before, then
// those that were best in its siblings, then the most promising of the rest.
func (s *searcher) expand(n *node, attacking bool, known board.Turn) {
	n.value = -goalValue
	hints := [1 + killersTried]board.Turn{known}
	copy(hints[1:], s.plies[n.ply].killers[:])
	tried := make([]board.Turn, 0, len(hints))
	for _, t := range hints {
		// An attacker's hint must still be a pass here.
		passes := t.Kick != board.None && (t.Kick == t.To || t.Kick != t.From && n.Teams[n.Turn].Has(t.Kick))
		if (passes || !attacking && t.Kick == board.None) && !slices.Contains(tried, t) && s.Legal(&n.State, t) {
			tried = append(tried, t)
			if s.try(n, t) {
				return
			}
		}
	}
	if attacking {
		s.attack(n, tried)
	} else {
		s.defend(n, tried)
	}
}

func (s *searcher) attack(n *node, tried []board.Turn) {
	list := shortlist(s.plies[n.ply].list[:0:s.width])
	s.generateAttacks(&n.State, &list)
	for _, c := range list {
		if !slices.Contains(tried, c.turn) && s.Legal(&n.State, c.turn) && s.try(n, c.turn) {
			return
		}
	}
	// A side that cannot keep the ball can still clear it.
	n.value = max(n.value, -possessionValue)
}

// defend tries the best-looking runs, and the rest too if those all concede.
func (s *searcher) defend(n *node, tried []board.Turn) {
	runs, all := s.runs(&n.State)
	if all.Empty() {
		s.try(n, board.Turn{})
		return
	}
	list := shortlist(s.plies[n.ply].list[:0])
	for pawn, from := range n.Teams[n.Turn] {
		for to := range runs[pawn].All() {
			switch t := (board.Turn{From: from, To: to}); {
			case slices.Contains(tried, t):
			case n.depth > 1:
				list.offer(t, s.after(n, t, -1))
			case s.try(n, t):
				return
			}
		}
	}
	for i, c := range list {
		lost := c.worth <= -decisive && c.worth <= n.value
		if lost || i >= defenceWidth && n.value > -decisive || s.try(n, c.turn) {
			return
		}
	}
}
