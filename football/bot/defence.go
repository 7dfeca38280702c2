package bot

import "github.com/playfield/playfield/football/internal/board"

// A defence maps the weak spots of one team, leaving the attackers out of
// account. A search meets the same few teams in thousands of positions.
type defence struct {
	team      board.Team
	reach     board.Set // where its pawns stand or can run to
	open      board.Set // where the ball threatens a goal
	multiLane board.Set // where it does so along several lanes
	fatal     board.Set // where no run stops them all
}

// A defenceCache is a hash table of defences by team. A collision replaces the entry.
type defenceCache []defence

// of returns the map of a side's team. It is valid until the next call.
func (cache defenceCache) of(p *pitch, side board.Side, team *board.Team) *defence {
	d := &cache[hashTeam(team)>>32&uint64(len(cache)-1)]
	if d.team != *team {
		d.compute(p, side, team)
	}
	return d
}

func (d *defence) compute(p *pitch, side board.Side, team *board.Team) {
	*d = defence{team: *team}
	for _, c := range team {
		d.reach = d.reach.Or(p.oneRun[side][c])
	}
	aims := p.Aims[side.Other()]
	for c := range p.Outfield[side.Other()].All() {
		aim := &aims[c]
		open := aim.Open(team)
		if open == 0 || team.Has(c) {
			continue
		}
		d.open.Add(c)
		if open&(open-1) != 0 {
			d.multiLane.Add(c)
		}
		if !p.stoppable(aim, aim.Within[board.MaxBounces], side, team) {
			d.fatal.Add(c)
		}
	}
}

// stoppable reports whether the side's team closes all the lanes with one run,
// if no pawn is in the runner's way.
func (p *pitch) stoppable(aim *board.Aim, lanes board.Lanes, side board.Side, team *board.Team) bool {
	open := lanes & aim.Open(team)
	if open == 0 {
		return true
	}
	others, oneRun := aim.Others(team), p.oneRun[side]
	for _, c := range aim.Routes[open.First()] {
		left := lanes &^ aim.Blocks[c]
		if left&open != 0 {
			continue
		}
		for pawn, from := range team {
			if left&^others[pawn] == 0 && oneRun[from].Has(c) {
				return true
			}
		}
	}
	return false
}

func hashTeam(t *board.Team) uint64 {
	return mix(uint64(t[0]) | uint64(t[1])<<9 | uint64(t[2])<<18 | uint64(t[3])<<27 | uint64(t[4])<<36)
}

func mix(n uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	n *= odd
	return (n ^ n>>29) * odd
}
