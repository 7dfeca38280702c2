package table

import (
	"slices"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

// presence is who is at a table now. None of it is in the log.
type presence struct {
	timing Timing
	// involves reports whether a player is more than a spectator.
	involves func(player string) bool
	// since is when the counting of absences began.
	since    time.Time
	watchers []*Watcher
	// lingering has the time until which each player without a connection counts as present.
	lingering map[string]time.Time
	// left is when each player was last present, if they are known to have been.
	left map[string]time.Time
	// remote has those who are present at other servers: true with a connection.
	remote map[string]bool
	// reactions has the latest of each seat.
	reactions map[string]Reaction
}

func newPresence(timing Timing, involves func(player string) bool) *presence {
	return &presence{
		timing: timing, involves: involves, since: time.Now(),
		lingering: map[string]time.Time{}, left: map[string]time.Time{}, reactions: map[string]Reaction{},
	}
}

// Attendance implements match.Presence.
func (p *presence) Attendance(player string) match.Attendance {
	since, left := p.left[player]
	if !left {
		since = p.since
	}
	present := p.present(player)
	return match.Attendance{Present: present, Seen: present || left, GoneAt: since.Add(p.timing.LongAbsence)}
}

func (p *presence) connected(player string) bool {
	return p.remote[player] || player != "" && slices.ContainsFunc(p.watchers, func(w *Watcher) bool { return w.player == player })
}

func (p *presence) present(player string) bool {
	_, lingers := p.lingering[player]
	_, remote := p.remote[player]
	return lingers || remote || p.connected(player)
}

// touch notes a sign of life from a player.
func (p *presence) touch(player string, lingers time.Duration) {
	p.noticeArrival(player)
	p.linger(player, lingers)
}

func (p *presence) noticeArrival(player string) {
	if !p.present(player) && p.involves(player) {
		p.wakeWatchers()
	}
}

// linger keeps a player who has no connection present for a while.
func (p *presence) linger(player string, lingers time.Duration) {
	if p.involves(player) && !p.connected(player) {
		p.lingering[player] = time.Now().Add(lingers)
	}
}

func (p *presence) noticeDepartures() {
	for player, until := range p.lingering {
		if !time.Now().Before(until) {
			delete(p.lingering, player)
			p.left[player] = until
			p.wakeWatchers()
		}
	}
}

// setRemote replaces the list of those who are present at other servers.
func (p *presence) setRemote(remote map[string]bool) {
	before := p.remote
	p.remote = remote
	for player, connected := range remote {
		if connected {
			delete(p.lingering, player)
		}
	}
	for player, connected := range before {
		switch _, still := remote[player]; {
		case still:
		case connected:
			p.linger(player, p.timing.PageLingers) // Their server has gone, or they are moving to another.
		default:
			p.left[player] = time.Now()
		}
	}
	p.wakeWatchers()
}

// resetAbsences starts all counts anew, after a time in which nobody could show a sign of life.
func (p *presence) resetAbsences() {
	p.since = time.Now()
	for player := range p.left {
		p.left[player] = p.since
	}
	for player, until := range p.lingering {
		p.linger(player, max(time.Until(until), p.timing.PageLingers))
	}
}

func (p *presence) wakeWatchers() {
	for _, w := range p.watchers {
		w.wake()
	}
}
