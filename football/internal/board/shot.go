package board

// Shot finds a turn with which the side to move scores at once, using at most
// so many bounces.
func (t *ShotTable) Shot(s *State, bounces int) (Turn, bool) {
	aim, team := &t.Aims[s.Turn][s.Ball], &s.Teams[s.Turn]
	open := aim.Open(&s.Teams[s.Turn.Other()]) & aim.Within[bounces]
	if open == 0 && !aim.partial || s.Teams[s.Turn.Other()].Has(s.Ball) {
		return Turn{}, false
	}
	if aim.partial {
		return t.searchShot(s, bounces)
	}
	hasBall := s.MustKick()
	if free := open & aim.Open(team); hasBall && free != 0 {
		return Turn{Kick: aim.goal(free)}, true
	}
	for pawn, others := range aim.Others(team) {
		from, free := team[pawn], open&^others
		if free == 0 || from == s.Ball {
			continue
		}
		if !hasBall {
			if t.CanRun(s, from, s.Ball) {
				return Turn{from, s.Ball, aim.goal(free)}, true
			}
			continue
		}
		runs := t.PawnRuns(s, s.Turn, pawn, s.Pawns())
		for to := range runs.All() {
			if left := free &^ aim.Blocks[to]; left != 0 {
				return Turn{from, to, aim.goal(left)}, true
			}
		}
	}
	return Turn{}, false
}

// CanRun reports whether the pawn of the side to move on from can run to a cell.
func (b *Board) CanRun(s *State, from, to Cell) bool {
	if b.Distance(from, to) > MaxSteps {
		return false
	}
	_, open := b.runPath(s, from, to)
	return open
}

// searchShot is Shot for a cell with more routes than an Aim can hold.
func (b *Board) searchShot(s *State, bounces int) (Turn, bool) {
	pawns, hasBall := s.Pawns(), s.MustKick()
	if hasBall {
		if goal := b.target(s, pawns, bounces); goal != None {
			return Turn{Kick: goal}, true
		}
	}
	for pawn, from := range s.Teams[s.Turn] {
		others := pawns
		others.Remove(from)
		// No run opens more routes than removing the pawn would.
		if from == s.Ball || b.target(s, others, bounces) == None {
			continue
		}
		runs := b.PawnRuns(s, s.Turn, pawn, pawns)
		for to := range runs.All() {
			if !hasBall && to != s.Ball {
				continue
			}
			after := others
			after.Add(to)
			if goal := b.target(s, after, bounces); goal != None {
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
