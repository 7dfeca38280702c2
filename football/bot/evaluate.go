package bot

import "github.com/playfield/playfield/football/internal/board"

// Values are for the side to move. A goal is worth less for each turn that it is away.
const (
	goalValue       = 30000
	decisive        = goalValue - 2*ample // and above: a goal is forced
	possessionValue = 1000
	raceValue       = 40 // for each field nearer to a ball that nobody can reach
)

// evaluate gives the value of a position without searching, for a side that
// can kick and has no shot.
func (s *searcher) evaluate(state *board.State, c clock, ply int) int {
	us, them := state.Turn, state.Turn.Other()
	d := s.defences.of(s.pitch, them, &state.Teams[them])
	var blockers board.Set
	for _, c := range state.Teams[them] {
		blockers.Add(c)
	}
	blockers.Add(state.Ball)
	kicks := s.Kicks(state.Ball, blockers, board.MaxBounces)
	spell := c.spell(us)
	if spell > 1 && kicks.Meets(&d.fatal) && s.killerPass(state, d, &kicks) {
		return goalValue - ply - 3
	}
	return hurried(possessionValue+s.pressure(state, us, d, &kicks), spell)
}

// hurried scales the value of an attack that needs at least three turns to those that it has.
func hurried(value, spell int) int {
	sixteenths := [...]int{1, 1, 2, 7, 11, 13, 15, 16}
	return value * sixteenths[min(spell, len(sixteenths)-1)] / 16
}

// killerPass reports whether the mover has a pass after which the defence cannot
// stop a shot. It may miss one, and very rarely counts on an attacker stepping
// out of the lane that cannot.
func (s *searcher) killerPass(state *board.State, d *defence, kicks *board.Set) bool {
	us, team := state.Turn, &state.Teams[state.Turn]
	targets, fetcher := kicks.And(d.fatal), board.None
	if !state.MustKick() {
		fetcher = s.fetcher(state)
	}
	for target := range targets.All() {
		for _, from := range team[board.Keeper+1:] {
			pass := board.Turn{From: from, To: target, Kick: target}
			switch {
			case from == target && fetcher != board.None:
				pass.From, pass.To = fetcher, state.Ball
			case from == target:
				pass.From, pass.To = board.None, board.None
			case fetcher != board.None || !s.strides[us][from].Has(target):
				continue
			}
			next := state.After(pass)
			aim := &s.Aims[us][target]
			var lanes board.Lanes
			for _, others := range aim.Others(&next.Teams[us]) {
				lanes |= aim.Within[board.MaxBounces] &^ others
			}
			if !s.stoppable(aim, lanes, us.Other(), &d.team) && s.Legal(state, pass) {
				return true
			}
		}
	}
	return false
}

// evaluateChase gives the value of a position for a side that cannot kick.
func (s *searcher) evaluateChase(state *board.State, c clock) int {
	us, them := state.Turn, state.Turn.Other()
	d := s.defences.of(s.pitch, us, &state.Teams[us])
	waited := state.After(board.Turn{})
	if s.canKick(&waited) {
		kicks := s.Kicks(state.Ball, state.Pawns(), board.MaxBounces)
		return -hurried(possessionValue+s.pressure(state, them, d, &kicks), c.spell(them))
	}
	// Moving first is worth half a run.
	lead := 2*(s.gap(state, them)-s.gap(state, us)) + board.MaxSteps
	return raceValue*lead + s.depth[us][state.Ball] - s.depth[them][state.Ball]
}
