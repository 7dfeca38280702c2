package bot

import "github.com/playfield/playfield/football/internal/board"

// A runMemo remembers for each side and cell the last runs from there. They
// change only when a pawn moves nearby, which few turns make one do.
type runMemo struct {
	pitch *pitch
	last  [2][]struct{ inTheWay, runs board.Set }
}

func newRunMemo(p *pitch) runMemo {
	m := runMemo{pitch: p}
	for side := range m.last {
		m.last[side] = make([]struct{ inTheWay, runs board.Set }, len(p.Spots))
	}
	return m
}

// runs returns where each pawn of the side to move can run to, and where any can.
func (m *runMemo) runs(s *board.State) (each [board.TeamSize]board.Set, all board.Set) {
	pawns := s.Pawns()
	for pawn, from := range s.Teams[s.Turn] {
		// The pawn itself is in this set, so it differs from that of an unused entry.
		last, inTheWay := &m.last[s.Turn][from], pawns.And(m.pitch.strides[s.Turn][from])
		if last.inTheWay != inTheWay {
			last.inTheWay, last.runs = inTheWay, m.pitch.PawnRuns(s, s.Turn, pawn, pawns)
		}
		each[pawn], all = last.runs, all.Or(last.runs)
	}
	return each, all
}
