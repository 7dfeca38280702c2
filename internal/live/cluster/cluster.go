// Package cluster is what servers on one database know of each other: who is
// alive, and their notes on the matches that they hold. The log never depends on
// it: a wrong answer here delays a bot or repeats its search, and loses no event.
package cluster

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"log/slog"
	"slices"
	"sync"
	"time"
)

// Store is the database that the servers share.
type Store interface {
	// Report is a server's sign of life, and replaces its notes on some matches: a
	// few hundred at most. An empty note is removed. Joined is set on the first
	// report, and on the first after RemoveServer.
	Report(ctx context.Context, server string, notes map[string][]byte) (joined bool, err error)
	// Notes returns what the servers other than reader say about a match.
	Notes(ctx context.Context, match, reader string) ([]Note, error)
	Servers(ctx context.Context) ([]Server, error)
	// RemoveServer removes a server and its notes, unless it has reported again. The
	// one caller who succeeds gets the matches in play that it had notes on.
	RemoveServer(ctx context.Context, dead Server) (orphans []string, err error)
	// Listen calls changed with each match whose log or notes another server changes, until ctx
	// ends. It calls missed whenever it has connected, since any match may have changed before that.
	Listen(ctx context.Context, changed func(match string), missed func())
}

// Server is one of the servers that share the database.
type Server struct {
	ID string
	// Beat grows while it lives. Unlike a time, it needs no clocks to agree.
	Beat int64
}

// Listener is told what has happened elsewhere. Its functions must not block.
type Listener struct {
	// Changed gives a match whose log or notes another server has changed.
	Changed func(match string)
	// AllChanged says that any match may have, or that the Contact has.
	AllChanged func()
	// Orphaned gives the matches in play that a dead server held.
	Orphaned func(matches []string)
}

// Contact is how a server stands with the database.
type Contact struct {
	// LostAt is the last time that the database answered, while it does not.
	LostAt time.Time
	// Returns counts the times that the server has come back. All its notes must then be posted anew.
	Returns int
}

// Member is this server.
type Member struct {
	id       string
	store    Store
	log      *slog.Logger
	listener Listener

	outbox
	// answered is when the database last did, and zero before the first time.
	answered time.Time

	mu         sync.Mutex
	contact    Contact
	heartbeats map[string]heartbeat
}

// New returns a member that takes part once it runs.
func New(s Store, log *slog.Logger) *Member {
	return &Member{id: rand.Text(), store: s, log: log, outbox: newOutbox()}
}

// Contact returns how the server stands now.
func (m *Member) Contact() Contact {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.contact
}

// Note is another server's note on a match.
type Note struct {
	Server string
	Body   []byte
	// Fresh is set if the server is known to be alive. Otherwise the note may be of any age.
	Fresh bool
	// Senior is set if that server goes before this one for this match. All
	// servers agree on the order, and it differs from match to match.
	Senior bool
}

// Notes returns what the other servers say about a match.
func (m *Member) Notes(ctx context.Context, match string) ([]Note, error) {
	notes, err := m.store.Notes(ctx, match, m.id)
	m.mu.Lock()
	defer m.mu.Unlock()
	for i, note := range notes {
		own, other := sha256.Sum256([]byte(match+m.id)), sha256.Sum256([]byte(match+note.Server))
		notes[i].Fresh, notes[i].Senior = m.heartbeats[note.Server].alive(), slices.Compare(other[:], own[:]) < 0
	}
	return notes, err
}
