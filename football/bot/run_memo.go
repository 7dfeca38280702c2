package bot

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// A runMemo remembers for each side and cell the last runs from there. They
// change only when a nearby pawn moves, which is rare.
type runMemo struct {
	pitch *pitch
	last  [2][]struct{ inTheWay, runs board.Set }
}

// reset empties the memo for a pitch, in the memory that it has.
func (m *runMemo) reset(p *pitch) {
	m.pitch = p
	for side, last := range m.last {
		m.last[side] = slices.Grow(last[:0], len(p.Spots))[:len(p.Spots)]
		clear(m.last[side])
	}
}

// runs returns where each pawn of the side to move can run to, and where any can.
func (m *runMemo) runs(s *board.State) (each [board.TeamSize]board.Set, all board.Set) {
	pawns := s.Pawns()
	for pawn, from := range s.Teams[s.Turn] {
		// The pawn itself is in this set, so it differs from that of an unused entry.
		last, inTheWay := &m.last[s.Turn][from], pawns.And(m.pitch.oneRun[s.Turn][from])
		if last.inTheWay != inTheWay {
			last.inTheWay, last.runs = inTheWay, m.pitch.PawnRuns(s, s.Turn, pawn, pawns)
		}
		each[pawn], all = last.runs, all.Or(last.runs)
	}
	return each, all
}
