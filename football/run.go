package football

import "github.com/playfield/playfield/football/internal/board"

// checkRun checks the first phase of a turn, which may be empty.
func (p Position) checkRun(m Move) (board.Turn, error) {
	from, to, runs := m.Run()
	switch {
	case p.NeedsLineUp():
		return board.Turn{}, lineUpDue.at(Field{})
	case !runs:
		return board.Turn{}, nil
	}
	s, run := p.state, board.Turn{From: p.pitch.cell(from), To: p.pitch.cell(to)}
	pawn := s.Teams[s.Turn].Index(run.From)
	switch {
	case pawn < 0:
		return run, notYourPawn.at(from)
	case run.From == s.Ball:
		return run, holderCannotRun.at(from)
	case from == to:
		return run, runGoesNowhere.at(to)
	}
	if reach := p.pitch.board.PawnRuns(&s, s.Turn, pawn, s.Pawns()); !reach.Has(run.To) {
		return run, p.explainRun(pawn, to)
	}
	return run, nil
}

// explainRun finds what keeps a pawn from a field: it relaxes the rules until a
// route appears, and reports the first obstacle on that route.
func (p Position) explainRun(pawn int, to Field) error {
	b, side, pawns := p.pitch.board, p.state.Turn, p.state.Pawns()
	if err := p.pitch.checkEntry(side, pawn, to); err != nil {
		return err
	}
	from, end := p.state.Teams[side][pawn], p.pitch.cell(to)
	for _, open := range []board.Set{b.Allowed(side, pawn), b.Fields} {
		route := b.RunRoutes(from, end, open).To(end)
		if route == nil {
			continue
		}
		if pawns.Has(end) {
			return pawnInTheWay.at(to)
		}
		for _, c := range route[1:] {
			if err := p.pitch.checkEntry(side, pawn, p.pitch.fields[c]); err != nil {
				return err
			}
			if pawns.Has(c) {
				return pawnInTheWay.at(p.pitch.fields[c])
			}
		}
	}
	return tooFar.at(to)
}

// checkEntry says whether a side's pawn, given by its index, may ever be on f.
func (p *Pitch) checkEntry(side board.Side, pawn int, f Field) error {
	c, allowed := p.cell(f), p.board.Allowed(side, pawn)
	switch {
	case allowed.Has(c):
		return nil
	case c == board.None:
		return runOffPitch.at(f)
	case p.board.Boards.Has(c):
		return entersBoards.at(f)
	case pawn == board.Keeper:
		return keeperLeavesArea.at(f)
	case p.board.Area[side].Has(c):
		return ownArea.at(f)
	}
	return opponentsGoal.at(f)
}
