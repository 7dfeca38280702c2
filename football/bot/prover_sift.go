package bot

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// maxCovers bounds the defences that are remembered, at some 10 kB each.
const maxCovers = 1024

// A cover is a defender's run, with the cells that the attacker could score
// from after it if none of its own pawns were in the way. That bound does not
// depend on the attacker's turn, so it serves thousands of them.
type cover struct {
	pawn    int
	to      board.Cell
	exposed board.Set
	size    int // of exposed
}

// coversOf returns the covers of the side to move, the tightest first.
func (p *prover) coversOf(s *board.State) []cover {
	team := s.Teams[s.Turn]
	if covers, known := p.covers[team]; known {
		return covers
	}
	var alone board.State
	alone.Teams[s.Turn] = team
	var covers []cover
	for pawn, from := range team {
		others := alone.Pawns()
		runs := p.PawnRuns(&alone, s.Turn, pawn, others)
		others.Remove(from)
		without := p.Scoring(s.Turn.Other(), others, board.MaxBounces)
		for to := range runs.All() {
			exposed := without
			if without.Has(to) || p.Goal[s.Turn].Has(to) {
				others.Add(to)
				exposed = p.Scoring(s.Turn.Other(), others, board.MaxBounces)
				others.Remove(to)
			}
			covers = append(covers, cover{pawn, to, exposed, exposed.Len()})
		}
	}
	slices.SortFunc(covers, func(a, b cover) int { return cmp.Compare(a.size, b.size) })
	if len(p.covers) == maxCovers {
		clear(p.covers)
	}
	p.covers[team] = covers
	return covers
}

// sift drops cells where the ball would not doom the side to move in one turn.
// Judging them all at once, it leaves only a few for the exact search.
func (p *prover) sift(s board.State, balls board.Set) board.Set {
	runs, reach := p.runs(&s)
	var playable, held board.Set
	for _, attacker := range s.Teams[s.Turn.Other()] {
		playable = playable.Or(p.strides[s.Turn.Other()][attacker])
	}
	pawns := s.Pawns()
	for holder, c := range s.Teams[s.Turn] {
		if balls.Has(c) && !p.hasOutlet(&s, holder, &runs, pawns) {
			held.Add(c)
		}
		balls.Remove(c)
	}
	balls = balls.And(playable).Minus(reach)
	if !balls.Empty() {
		covers := p.coversOf(&s)
		for i := 0; i < len(covers) && !balls.Empty(); i++ {
			if c := &covers[i]; runs[c.pawn].Has(c.to) {
				balls = balls.And(c.exposed)
			}
		}
	}
	return balls.Or(held)
}

// hasOutlet reports whether a pawn with the ball could pass it straight to
// another, after that one's run if need be.
func (p *prover) hasOutlet(s *board.State, holder int, runs *[board.TeamSize]board.Set, pawns board.Set) bool {
	team := &s.Teams[s.Turn]
	sight := p.Sight(team[holder], pawns)
	for pawn, c := range team {
		if met := sight.And(runs[pawn]); pawn != holder && (sight.Has(c) || !met.Empty()) {
			return true
		}
	}
	return false
}

// parry finds a turn after which the opponent has no goal in one, wherever its
// pawns stand, and returns the cells that the turn needs.
func (p *prover) parry(s board.State) (needs board.Set, found bool) {
	team := s.Teams[s.Turn]
	runs, _ := p.runs(&s)
	if s.MustKick() {
		kicks := p.Kicks(s.Ball, s.Pawns(), board.MaxBounces)
		for pawn, c := range team {
			if kicks.Has(c) {
				return p.Needs(s, board.Turn{Kick: c})
			}
			if met := kicks.And(runs[pawn]); c != s.Ball && !met.Empty() {
				return p.Needs(s, board.Turn{From: c, To: met.First(), Kick: met.First()})
			}
		}
		return board.Set{}, false
	}
	for pawn, c := range team {
		if runs[pawn].Has(s.Ball) {
			return p.Needs(s, board.Turn{From: c, To: s.Ball})
		}
	}
	covers := p.coversOf(&s)
	for i := range covers {
		if c := &covers[i]; !c.exposed.Has(s.Ball) && runs[c.pawn].Has(c.to) {
			return p.Needs(s, board.Turn{From: team[c.pawn], To: c.to})
		}
	}
	return board.Set{}, false
}
