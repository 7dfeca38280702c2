package board

import "slices"

// A Side is Home or Away.
type Side uint8

// Home defends the rows below the centre.
const (
	Home Side = iota
	Away
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// A Team is the keeper and then the outfield pawns in ascending order, so that
// equal positions are equal values. It is all None before its line-up.
type Team [TeamSize]Cell

// Keeper is the keeper's index in a Team.
const Keeper = 0

// Index returns which pawn stands on c, or -1.
func (t *Team) Index(c Cell) int { return slices.Index(t[:], c) }

// Has reports whether one of the pawns stands on c.
func (t *Team) Has(c Cell) bool { return t.Index(c) >= 0 }

// Placed reports whether the team has lined up.
func (t *Team) Placed() bool { return t[Keeper] != None }

// Move moves the pawn on from, and puts the team in order again.
func (t *Team) Move(from, to Cell) {
	t[t.Index(from)] = to
	for i := Keeper + 2; i < len(t); i++ {
		for j := i; j > Keeper+1 && t[j] < t[j-1]; j-- {
			t[j], t[j-1] = t[j-1], t[j]
		}
	}
}

// A State is where everything stands and who is to move.
type State struct {
	Teams [2]Team
	Ball  Cell
	Turn  Side
}

// Pawns returns the occupied cells.
func (s *State) Pawns() Set {
	var pawns Set
	for i := range TeamSize {
		pawns.Add(s.Teams[Home][i])
		pawns.Add(s.Teams[Away][i])
	}
	pawns.Remove(None)
	return pawns
}

// MustKick reports whether the side to move has the ball.
func (s *State) MustKick() bool { return s.Teams[s.Turn].Has(s.Ball) }

// A Turn is a run and a kick; None marks a part left out. The zero Turn passes.
type Turn struct{ From, To, Kick Cell }

// After returns the state after a legal turn. A goal leaves the ball in the net.
func (s State) After(t Turn) State {
	if t.From != None {
		s.Teams[s.Turn].Move(t.From, t.To)
	}
	if t.Kick != None {
		s.Ball = t.Kick
	}
	s.Turn = s.Turn.Other()
	return s
}
