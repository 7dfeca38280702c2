package board

import (
	"math/rand/v2"
	"testing"
)

// openBoard has every line, and goals of so many fields in the middle of its ends.
// With a wide goal it has blue posts too, which make more routes than an Aim holds.
func openBoard(size, goalWidth int) *Board {
	var spots []Spot
	var lines [][2]Cell
	for column := range size {
		for row := range size {
			kind, end := Plain, row == 0 || row == size-1
			switch aside := max(column-size/2, size/2-column); {
			case end && aside <= goalWidth/2:
				kind = Red
			case end || aside == size/2 || goalWidth > 1 && column%2 == 0 && row%3 == 1:
				kind = Blue
			case row == size/2 && aside == 0:
				kind = White
			}
			for i, other := range spots {
				if column-other.Column <= 1 && max(row-other.Row, other.Row-row) <= 1 {
					lines = append(lines, [2]Cell{Cell(i + 1), Cell(len(spots) + 1)})
				}
			}
			spots = append(spots, Spot{column, row, kind})
		}
	}
	return New(spots, lines)
}

func TestShotAgreesWithListingEveryTurn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	seen := map[[2]bool]int{}
	for _, goalWidth := range []int{1, 9} {
		r := NewShotTable(openBoard(11, goalWidth))
		for range 1000 {
			s := scatter(r.Board, random)
			want := false
			for choice := range r.Choices(s) {
				goals := r.OpenGoal(s.Turn.Other(), s.Pawns())
				want = want || choice.Kicks.Intersects(&goals)
			}
			shot, got := r.Shot(&s, MaxBounces)
			next := s.After(shot)
			conceder, goal := r.Conceder(&next)
			if scores := r.Legal(&s, shot) && goal && conceder != s.Turn; got != want || scores != want {
				t.Fatalf("goal width %d, %+v: got %v, %t", goalWidth, s, shot, got)
			}
			seen[[2]bool{r.Aims[s.Turn][s.Ball].partial, want}]++
		}
	}
	if len(seen) != 4 {
		t.Errorf("the sample lacks a kind of position: %v", seen)
	}
}

// scatter puts the pawns anywhere, and the ball at the mover's first outfield pawn every other time.
func scatter(b *Board, random *rand.Rand) State {
	s := State{Turn: Side(random.IntN(2))}
	free := func(among Set) Cell {
		for pawns := s.Pawns(); ; {
			if c := Cell(random.IntN(len(b.Spots))); among.Has(c) && !pawns.Has(c) {
				return c
			}
		}
	}
	for side := range Side(2) {
		for pawn := range TeamSize {
			s.Teams[side][pawn] = free(b.Allowed(side, pawn))
		}
	}
	if s.Ball = free(b.Outfield[s.Turn]); random.IntN(2) == 0 {
		s.Ball = s.Teams[s.Turn][1]
	}
	return s
}
