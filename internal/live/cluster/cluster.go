// Package cluster is what servers on one database know of each other: who is
// alive, and their notes on the matches that they hold. The log never depends on
// it: a wrong answer here costs time or a second thought, and no event.
package cluster

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/store"
)

// Hall is told what has happened elsewhere. Its functions must not block.
type Hall struct {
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
	id    string
	store *store.Store
	log   *slog.Logger
	hall  Hall

	outbox
	// answered is when the database last did, and zero before the first time.
	answered time.Time

	mu      sync.Mutex
	contact Contact
	pulses  map[string]pulse
}

// New returns a member that takes part once it runs.
func New(s *store.Store, log *slog.Logger, hall Hall) *Member {
	return &Member{id: rand.Text(), store: s, log: log, hall: hall, outbox: newOutbox()}
}

// Contact returns how the server stands now.
func (m *Member) Contact() Contact {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.contact
}

// Note is another server's note on a match.
type Note struct {
	Body []byte
	// Fresh is set if the server is known to be alive. Otherwise the note may be of any age.
	Fresh bool
	// Senior is set if that server goes before this one for this match. All
	// servers agree on the order, and it differs from match to match.
	Senior bool
}

// Notes returns what the other servers say about a match.
func (m *Member) Notes(ctx context.Context, match string) ([]Note, error) {
	stored, err := m.store.Notes(ctx, match, m.id)
	m.mu.Lock()
	defer m.mu.Unlock()
	notes := make([]Note, len(stored))
	for i, note := range stored {
		own, other := sha256.Sum256([]byte(match+m.id)), sha256.Sum256([]byte(match+note.Server))
		notes[i] = Note{Body: note.Body, Fresh: m.pulses[note.Server].lively(), Senior: slices.Compare(other[:], own[:]) < 0}
	}
	return notes, err
}
