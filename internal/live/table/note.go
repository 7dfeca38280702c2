package table

import (
	"encoding/json"
	"maps"
	"time"

	"github.com/playfield/playfield/internal/live/cluster"
)

// note tells the other servers what this one knows of a match and the log does not.
// It changes when somebody comes, goes or reacts, and not with each move.
type note struct {
	// Present is true for a player with a connection, and false for one who lingers.
	Present   map[string]bool
	Reactions map[string]Reaction
	// Leaving is set by a server that will do no more.
	Leaving bool
	Returns int

	// The rest is for a server that is new to the match.
	Counted time.Time
	Left    map[string]time.Time
	Running bool
	Reading reading `json:",omitzero"`
}

// reading is the stopwatch at one moment.
type reading struct {
	Seq   int
	At    time.Time
	Spent time.Duration
}

func (t *Table) postNote() {
	n := note{
		Present: map[string]bool{}, Reactions: map[string]Reaction{}, Leaving: t.closed, Returns: t.returns,
		Counted: t.counted, Left: t.left, Running: t.stopwatch.running(),
	}
	for player := range t.lingering {
		n.Present[player] = false
	}
	for _, w := range t.watchers {
		if t.belongs(w.player) {
			n.Present[w.player] = true
		}
	}
	for seat, r := range t.reactions {
		if !r.heard {
			n.Reactions[seat] = r
		}
	}
	gist, _ := json.Marshal(n) // None of its types can fail.
	if string(gist) != t.gist {
		t.gist, n.Reading = string(gist), reading{t.seq(), time.Now(), t.stopwatch.read()}
		body, _ := json.Marshal(n)
		t.hall.cluster.Post(t.id, t.gist, body)
	}
}

func (t *Table) readNotes(notes []cluster.Note) {
	elsewhere, isNew := map[string]bool{}, !t.inherited
	t.follows = false
	for _, stored := range notes {
		var n note
		if json.Unmarshal(stored.Body, &n) != nil {
			continue
		}
		for player, connected := range n.Present {
			elsewhere[player] = elsewhere[player] || connected
		}
		for seat, r := range n.Reactions {
			t.hearReaction(seat, r)
		}
		t.follows = t.follows || stored.Senior && !n.Leaving
		if isNew && stored.Fresh {
			t.inherit(n)
		}
	}
	if !maps.Equal(elsewhere, t.elsewhere) {
		t.noticeElsewhere(elsewhere)
	}
}

func (t *Table) hearReaction(seat string, r Reaction) {
	if r.At.After(t.reactions[seat].At) {
		r.heard = true
		t.reactions[seat] = r
		t.wakeWatchers()
	}
}

func (t *Table) noticeElsewhere(now map[string]bool) {
	before := t.elsewhere
	t.elsewhere = now
	for player, connected := range now {
		if connected {
			delete(t.lingering, player)
		}
	}
	for player, connected := range before {
		switch _, still := now[player]; {
		case still:
		case connected:
			t.linger(player, t.timing.PageLingers) // Their server has gone, or has left this to another.
		default:
			t.left[player] = time.Now()
		}
	}
	t.wakeWatchers()
}

// inherit takes over the times that another server has counted, so that neither a
// clock nor an absence starts anew when a request reaches this one.
func (t *Table) inherit(n note) {
	t.inherited = true
	if n.Counted.Before(t.counted) {
		t.counted = n.Counted
	}
	for player, left := range n.Left {
		if left.After(t.left[player]) {
			t.left[player] = left
		}
	}
	last := n.Reading
	if last.Seq != t.seq() {
		last = reading{At: t.updatedAt}
	}
	if n.Running {
		last.Spent += time.Since(last.At)
	}
	t.stopwatch.deduct(min(0, t.stopwatch.read()-last.Spent))
}
