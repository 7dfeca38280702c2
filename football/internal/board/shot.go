package board

// Shot finds a turn with which the side to move scores at once, using at most
// so many bounces. It tries a few lanes, where listing the turns takes 150 floods.
func (b *Board) Shot(s State, bounces int) (Turn, bool) {
	if s.Teams[s.Turn.Other()].Has(s.Ball) {
		return Turn{}, false
	}
	pawns, hasBall := s.Pawns(), s.MustKick()
	if hasBall {
		if goal := b.target(&s, pawns, bounces); goal != None {
			return Turn{Kick: goal}, true
		}
	}
	for pawn, from := range s.Teams[s.Turn] {
		if from == s.Ball || !hasBall && b.Distance(from, s.Ball) > MaxSteps {
			continue
		}
		others := pawns
		others.Remove(from)
		// Wherever the pawn goes, it opens no more than by leaving the pitch.
		if b.target(&s, others, bounces) == None {
			continue
		}
		runs := b.PawnRuns(&s, s.Turn, pawn, pawns)
		for to := range runs.All() {
			if !hasBall && to != s.Ball {
				continue
			}
			after := others
			after.Add(to)
			if goal := b.target(&s, after, bounces); goal != None {
				return Turn{from, to, goal}, true
			}
		}
	}
	return Turn{}, false
}

// target returns an open field of the opponent's goal that a kick reaches, or None.
func (b *Board) target(s *State, pawns Set, bounces int) Cell {
	goals := b.OpenGoal(s.Turn.Other(), pawns)
	for goal := range goals.All() {
		if _, open := b.Lane(s.Ball, goal, pawns, bounces); open {
			return goal
		}
	}
	return None
}
