package bot

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// maxCachedTeams bounds the teams whose blocking runs are cached, at some 10 kB each.
const maxCachedTeams = 1024

// A blockingRun is a defender's run, with the cells that the attacker could score
// from after it if none of its own pawns were in the way. That bound does not
// depend on the attacker's turn, so it serves thousands of them.
type blockingRun struct {
	pawn    int
	to      board.Cell
	exposed board.Set
	size    int // of exposed
}

// blockingRuns returns the runs of the side to move, those that expose the fewest cells first.
func (p *prover) blockingRuns(s *board.State) []blockingRun {
	team := s.Teams[s.Turn]
	if blocks, known := p.blocks[team]; known {
		return blocks
	}
	var alone board.State
	alone.Teams[s.Turn] = team
	var blocks []blockingRun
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
			blocks = append(blocks, blockingRun{pawn, to, exposed, exposed.Len()})
		}
	}
	slices.SortFunc(blocks, func(a, b blockingRun) int { return cmp.Compare(a.size, b.size) })
	if len(p.blocks) == maxCachedTeams {
		clear(p.blocks)
	}
	p.blocks[team] = blocks
	return blocks
}

// pruneBallCells drops the cells where the ball would not force a goal against the
// side to move. It tests all cells at once, and leaves a few for the exact search.
func (p *prover) pruneBallCells(s board.State, balls board.Set) board.Set {
	runs, reach := p.runs(&s)
	var playable, held board.Set
	for _, attacker := range s.Teams[s.Turn.Other()] {
		playable = playable.Or(p.oneRun[s.Turn.Other()][attacker])
	}
	pawns := s.Pawns()
	for holder, c := range s.Teams[s.Turn] {
		if balls.Has(c) && !p.canPass(&s, holder, &runs, pawns) {
			held.Add(c)
		}
		balls.Remove(c)
	}
	balls = balls.And(playable).Minus(reach)
	if !balls.Empty() {
		blocks := p.blockingRuns(&s)
		for i := 0; i < len(blocks) && !balls.Empty(); i++ {
			if c := &blocks[i]; runs[c.pawn].Has(c.to) {
				balls = balls.And(c.exposed)
			}
		}
	}
	return balls.Or(held)
}

// canPass reports whether a pawn with the ball could pass it straight to
// another, after that one's run if need be.
func (p *prover) canPass(s *board.State, holder int, runs *[board.TeamSize]board.Set, pawns board.Set) bool {
	team := &s.Teams[s.Turn]
	sight := p.Sight(team[holder], pawns)
	for pawn, c := range team {
		if met := sight.And(runs[pawn]); pawn != holder && (sight.Has(c) || !met.Empty()) {
			return true
		}
	}
	return false
}

// defenceCells finds a turn after which the opponent has no goal in one, wherever its
// pawns stand, and returns the cells that the turn needs.
func (p *prover) defenceCells(s board.State) (needs board.Set, found bool) {
	team := s.Teams[s.Turn]
	runs, _ := p.runs(&s)
	if s.MustKick() {
		kicks := p.Kicks(s.Ball, s.Pawns(), board.MaxBounces)
		for pawn, c := range team {
			if kicks.Has(c) {
				return p.CellsUsed(s, board.Turn{Kick: c})
			}
			if met := kicks.And(runs[pawn]); c != s.Ball && !met.Empty() {
				return p.CellsUsed(s, board.Turn{From: c, To: met.First(), Kick: met.First()})
			}
		}
		return board.Set{}, false
	}
	for pawn, c := range team {
		if runs[pawn].Has(s.Ball) {
			return p.CellsUsed(s, board.Turn{From: c, To: s.Ball})
		}
	}
	blocks := p.blockingRuns(&s)
	for i := range blocks {
		if c := &blocks[i]; !c.exposed.Has(s.Ball) && runs[c.pawn].Has(c.to) {
			return p.CellsUsed(s, board.Turn{From: team[c.pawn], To: c.to})
		}
	}
	return board.Set{}, false
}
