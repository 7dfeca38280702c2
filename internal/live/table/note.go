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

func (r *sharedReplica) publish() {
	t, p := r.table, r.table.presence
	n := note{
		Present: map[string]bool{}, Reactions: map[string]Reaction{}, Leaving: t.closed, Returns: r.returns,
		Counted: p.since, Left: p.left, Running: t.stopwatch.running(),
	}
	for player := range p.lingering {
		n.Present[player] = false
	}
	for _, w := range p.watchers {
		if p.involves(w.player) {
			n.Present[w.player] = true
		}
	}
	for seat, reaction := range p.reactions {
		if !reaction.remote {
			n.Reactions[seat] = reaction
		}
	}
	version, _ := json.Marshal(n) // None of its types can fail.
	if string(version) != r.published {
		r.published, n.Reading = string(version), reading{t.journal.match.Seq, time.Now(), t.stopwatch.read()}
		body, _ := json.Marshal(n)
		r.member.Post(t.journal.id, r.published, body)
	}
}

func (r *sharedReplica) readNotes(notes []cluster.Note) {
	p, remote, isNew := r.table.presence, map[string]bool{}, !r.inherited
	r.follower = false
	for _, stored := range notes {
		var n note
		if json.Unmarshal(stored.Body, &n) != nil {
			continue
		}
		for player, connected := range n.Present {
			remote[player] = remote[player] || connected
		}
		for seat, reaction := range n.Reactions {
			reaction.remote = true
			if reaction.At.After(p.reactions[seat].At) {
				p.react(seat, reaction)
			}
		}
		r.follower = r.follower || stored.Senior && !n.Leaving
		if isNew && stored.Fresh {
			r.inherit(n)
		}
	}
	if !maps.Equal(remote, p.remote) {
		p.setRemote(remote)
	}
}

// inherit takes over the times that another server has counted, so that neither a
// clock nor an absence starts anew when a request reaches this one.
func (r *sharedReplica) inherit(n note) {
	t, p := r.table, r.table.presence
	r.inherited = true
	if n.Counted.Before(p.since) {
		p.since = n.Counted
	}
	for player, left := range n.Left {
		if left.After(p.left[player]) {
			p.left[player] = left
		}
	}
	last := n.Reading
	if m := t.journal.match; last.Seq != m.Seq {
		last = reading{At: m.UpdatedAt}
	}
	if n.Running {
		last.Spent += time.Since(last.At)
	}
	t.stopwatch.set(max(t.stopwatch.read(), last.Spent))
}
