package board

import "iter"

// A Choice is a run, or none, with the ways of finishing the turn after it.
// Ten thousand turns fit into some 150 choices.
type Choice struct {
	From, To Cell // None for a kick without a run
	MayEnd   bool // the run is a whole turn by itself
	Kicks    Set
}

// Len counts the turns in the choice.
func (c *Choice) Len() int {
	if c.MayEnd {
		return c.Kicks.Len() + 1
	}
	return c.Kicks.Len()
}

// Turn completes the run with a kick, or with None.
func (c *Choice) Turn(kick Cell) Turn { return Turn{c.From, c.To, kick} }

// Choices yields every choice that holds a legal turn. If there is none, the
// side must pass. Both teams must be placed.
func (b *Board) Choices(s State) iter.Seq[Choice] {
	// A wrapper this small is inlined, which keeps the loop's body off the heap.
	return func(yield func(Choice) bool) { b.choices(&s, yield) }
}

func (b *Board) choices(s *State, yield func(Choice) bool) {
	pawns, mustKick := s.Pawns(), s.MustKick()
	if mustKick {
		choice := Choice{Kicks: b.Kicks(s.Ball, pawns, MaxBounces)}
		if !choice.Kicks.Empty() && !yield(choice) {
			return
		}
	}
	for pawn, from := range s.Teams[s.Turn] {
		if from == s.Ball {
			continue
		}
		runs := b.PawnRuns(s, s.Turn, pawn, pawns)
		pawns.Remove(from)
		for to := range runs.All() {
			choice := Choice{From: from, To: to, MayEnd: !mustKick}
			if mustKick || to == s.Ball {
				pawns.Add(to)
				choice.Kicks = b.Kicks(s.Ball, pawns, MaxBounces)
				pawns.Remove(to)
			}
			if (choice.MayEnd || !choice.Kicks.Empty()) && !yield(choice) {
				return
			}
		}
		pawns.Add(from)
	}
}

// Stuck reports whether the side to move has no legal turn.
func (b *Board) Stuck(s State) bool {
	for range b.Choices(s) {
		return false
	}
	return true
}
