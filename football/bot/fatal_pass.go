package bot

import "github.com/playfield/playfield/football/internal/board"

// fatalPass finds a pass, to one of the given cells, after which the defence
// cannot stop a shot. It is quick rather than exact: it may miss one, and
// assumes that an attacker can step out of the shot's way.
func (p *pitch) fatalPass(state *board.State, d *defence, kicks *board.Set) (board.Turn, bool) {
	us, team := state.Turn, &state.Teams[state.Turn]
	targets, fetcher := kicks.And(d.fatal), board.None
	if !state.MustKick() {
		fetcher = p.fetcher(state)
	}
	for target := range targets.All() {
		for _, from := range team[board.Keeper+1:] {
			pass := board.Turn{From: from, To: target, Kick: target}
			switch {
			case from == target && fetcher != board.None:
				pass.From, pass.To = fetcher, state.Ball
			case from == target:
				pass.From, pass.To = board.None, board.None
			case fetcher != board.None || !p.oneRun[us][from].Has(target):
				continue
			}
			next := state.After(pass)
			aim := &p.Aims[us][target]
			var lanes board.Lanes
			for _, others := range aim.Others(&next.Teams[us]) {
				lanes |= aim.Within[board.MaxBounces] &^ others
			}
			if !p.stoppable(aim, lanes, us.Other(), &d.team) && p.Legal(state, pass) {
				return pass, true
			}
		}
	}
	return board.Turn{}, false
}
