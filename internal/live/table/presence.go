package table

import (
	"slices"
	"time"
)

// How long a player counts as present without an open connection.
const (
	// callerLingers suits a program that only calls the API, and thinks in between.
	callerLingers = 2 * time.Minute
	// pageLingers bridges a reload, or the gap between two polls.
	pageLingers = 6 * time.Second
)

// attendance is who is at a table now. None of it is in the log.
type attendance struct {
	timing Timing
	// counted is when this server began to keep it.
	counted   time.Time
	watchers  []*Watcher
	lingering map[string]time.Time
	// left is when each player was last present, if they have been since counted.
	left      map[string]time.Time
	reactions map[string]Reaction
	// elsewhere has those who are present at other servers: true with a connection.
	elsewhere map[string]bool
}

func newAttendance(timing Timing) attendance {
	return attendance{
		timing: timing, counted: time.Now(),
		lingering: map[string]time.Time{}, left: map[string]time.Time{}, reactions: map[string]Reaction{},
	}
}

func (a *attendance) connected(player string) bool {
	return a.elsewhere[player] || player != "" && slices.ContainsFunc(a.watchers, func(w *Watcher) bool { return w.player == player })
}

func (a *attendance) present(player string) bool {
	_, lingers := a.lingering[player]
	_, elsewhere := a.elsewhere[player]
	return lingers || elsewhere || a.connected(player)
}

func (m *match) belongs(player string) bool {
	return player != "" && player == m.host || len(m.seatsOf(player)) > 0
}

// touch notes a sign of life from a player.
func (t *Table) touch(player string, lingers time.Duration) {
	t.noticeArrival(player)
	t.linger(player, lingers)
}

func (t *Table) noticeArrival(player string) {
	if !t.present(player) && t.belongs(player) {
		t.wakeWatchers()
	}
}

// linger keeps a player who has no connection present for a while.
func (t *Table) linger(player string, lingers time.Duration) {
	if !t.belongs(player) || t.connected(player) {
		return
	}
	t.lingering[player] = time.Now().Add(lingers)
}

func (a *attendance) noticeDepartures() {
	for player, until := range a.lingering {
		if !time.Now().Before(until) {
			delete(a.lingering, player)
			a.left[player] = until
			a.wakeWatchers()
		}
	}
}

func (a *attendance) wakeWatchers() {
	for _, w := range a.watchers {
		w.wake()
	}
}
