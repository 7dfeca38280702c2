package bot

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// wallBudget bounds the placings tried for one line-up. The built-in pitches
// need a small part of it.
const wallBudget = 5000

// A wall searches for places that stop every goal from the kick-off.
type wall struct {
	*pitch
	side    board.Side // the defender
	regular board.Team // its formation
	budget  *int       // the placings left, which several walls may share
}

// build adds defenders until no shot is left. Another defender never opens a
// shot, and any safe line-up has one in the way of the shot found, so trying
// only those fields misses nothing. The tried ones have failed already.
func (w *wall) build(kickOff board.State, tried board.Set) (board.Team, bool) {
	team := &kickOff.Teams[w.side]
	shot, open := w.Shot(&kickOff, board.MaxBounces)
	if !open || !team.Has(board.None) {
		return *team, !open
	}
	for _, c := range w.blocks(kickOff, shot) {
		pawn := w.freePawn(team, c)
		if pawn < 0 || tried.Has(c) || *w.budget == 0 {
			continue
		}
		*w.budget--
		tried.Add(c)
		team[pawn] = c
		if built, ok := w.build(kickOff, tried); ok {
			return built, true
		}
		team[pawn] = board.None
	}
	return *team, false
}

// blocks returns the fields that the shot's run and kick need, those nearest
// to the formation first.
func (w *wall) blocks(s board.State, shot board.Turn) []board.Cell {
	var run []board.Cell
	if shot.From != board.None {
		allowed := w.Allowed(s.Turn, s.Teams[s.Turn].Index(shot.From))
		run = w.RunRoutes(shot.From, shot.To, allowed.Minus(s.Pawns())).To(shot.To)
	}
	after := s.After(shot)
	kick := w.Crossed(w.KickRoutes(s.Ball, shot.Kick, after.Pawns(), board.MaxBounces).To(shot.Kick))
	blocks := slices.Concat(kick, run)
	slices.SortStableFunc(blocks, func(a, b board.Cell) int { return w.formationDistance(a) - w.formationDistance(b) })
	return blocks
}

// freePawn returns which unplaced pawn may line up on c, or -1.
func (w *wall) freePawn(team *board.Team, c board.Cell) int {
	for pawn, place := range team {
		if fields := w.lineUpFields(w.side, pawn); place == board.None && fields.Has(c) {
			return pawn
		}
	}
	return -1
}

// formationDistance is the distance from c to the nearest place in the formation.
func (w *wall) formationDistance(c board.Cell) int {
	least := board.MaxSize
	for _, place := range w.regular {
		least = min(least, w.Distance(c, place))
	}
	return least
}
