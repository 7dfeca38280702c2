package board

import "iter"

// A Choice is a run, or none, with the ways of finishing the turn after it.
// Ten thousand turns fit into some 150 choices.
type Choice struct {
	From, To Cell // None for a kick without a run, and for the pass
	MayEnd   bool // the run is a whole turn by itself
	Kicks    Set
}

// Ends returns the kicks, and None if the run may end the turn.
func (c *Choice) Ends() Set {
	ends := c.Kicks
	if c.MayEnd {
		ends.Add(None)
	}
	return ends
}

// Turn completes the run with a kick, or with None.
func (c *Choice) Turn(kick Cell) Turn { return Turn{c.From, c.To, kick} }

// Choices yields every choice that holds a legal turn. If there is none, it
// yields the pass. Both teams must be placed.
func (b *Board) Choices(s State) iter.Seq[Choice] {
	// A wrapper this small is inlined, which keeps the loop's body off the heap.
	return func(yield func(Choice) bool) { b.choices(&s, yield) }
}

func (b *Board) choices(s *State, yield func(Choice) bool) {
	pawns, mustKick := s.Pawns(), s.MustKick()
	found := false
	if mustKick {
		choice := Choice{Kicks: b.Kicks(s.Ball, pawns, MaxBounces)}
		if found = !choice.Kicks.Empty(); found && !yield(choice) {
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
			legal := choice.MayEnd || !choice.Kicks.Empty()
			if legal && !yield(choice) {
				return
			}
			found = found || legal
		}
		pawns.Add(from)
	}
	if !found {
		yield(Choice{MayEnd: true})
	}
}

// Stuck reports whether the side to move can only pass.
func (b *Board) Stuck(s State) bool {
	for choice := range b.Choices(s) {
		return choice == Choice{MayEnd: true}
	}
	return true
}
