package cluster

import (
	"context"
	"sync"
	"time"
)

const (
	beatEvery = time.Second
	// deadAfter counts this server's own beats, so time without a database makes no server count as dead.
	deadAfter = 5
	// batchNotes lets a poll's coming and going cancel out, and notes share a commit.
	batchNotes = 20 * time.Millisecond
)

// heartbeat is what has been seen of another server's beat.
type heartbeat struct {
	beat            int64
	changes, missed int
}

// alive waits for two changes, by which a server that has come back has renewed its notes.
func (p heartbeat) alive() bool { return p.changes >= 2 }

// Run keeps in touch with the other servers until ctx ends.
func (m *Member) Run(ctx context.Context, listener Listener) {
	m.listener = listener
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() { m.store.Listen(ctx, m.listener.Changed, m.listener.AllChanged) })
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	m.beat(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			m.beat(ctx)
		case <-m.posted:
			time.Sleep(batchNotes)
			if m.hasWaiting() && m.Contact().LostAt.IsZero() {
				rejoined, err := m.report(ctx)
				m.noteContact(ctx, rejoined, err)
			}
		}
	}
}

// Leave sends the last notes, after Run. They stay until the server is removed,
// which gives its players time to reach another.
func (m *Member) Leave(ctx context.Context) {
	if m.Contact().LostAt.IsZero() {
		_, _ = m.report(ctx) // Without them, it is as if the server had crashed.
	}
}

func (m *Member) beat(ctx context.Context) {
	rejoined, err := m.report(ctx)
	if err == nil {
		err = m.removeDeadServers(ctx)
	}
	m.noteContact(ctx, rejoined, err)
}

// report finds out too whether the others had taken this server for dead.
func (m *Member) report(ctx context.Context) (rejoined bool, err error) {
	known := !m.answered.IsZero()
	err = m.flush(func(notes map[string][]byte) error {
		joined, err := m.store.Report(ctx, m.id, notes)
		rejoined, known = rejoined || joined && known, true
		return err
	})
	return rejoined, err
}

func (m *Member) noteContact(ctx context.Context, rejoined bool, err error) {
	if ctx.Err() != nil {
		return
	}
	if err == nil || m.answered.IsZero() {
		m.answered = time.Now()
	}
	contact := m.Contact()
	switch lost := !contact.LostAt.IsZero(); {
	case err != nil && !lost:
		m.log.Error("matches wait until the database is back", "error", err)
		contact.LostAt = m.answered
	case err == nil && (lost || rejoined):
		m.log.Info("the database is back")
		contact = Contact{Returns: contact.Returns + 1}
	default:
		return
	}
	m.mu.Lock()
	m.contact, m.heartbeats = contact, nil
	m.mu.Unlock()
	m.listener.AllChanged()
}

func (m *Member) removeDeadServers(ctx context.Context) error {
	servers, err := m.store.Servers(ctx)
	if err != nil {
		return err
	}
	for _, dead := range m.checkHeartbeats(servers) {
		orphans, err := m.store.RemoveServer(ctx, dead)
		if err != nil {
			return err
		}
		m.log.Info("another server has gone", "adopted", len(orphans))
		m.listener.AllChanged()
		m.listener.Orphaned(orphans)
	}
	return nil
}

func (m *Member) checkHeartbeats(servers []Server) (dead []Server) {
	m.mu.Lock()
	defer m.mu.Unlock()
	heartbeats := map[string]heartbeat{}
	for _, server := range servers {
		p, known := m.heartbeats[server.ID]
		switch {
		case !known:
			p.beat = server.Beat
		case p.beat != server.Beat:
			p = heartbeat{beat: server.Beat, changes: p.changes + 1}
		default:
			p.missed++
		}
		heartbeats[server.ID] = p
		if p.missed >= deadAfter {
			dead = append(dead, server)
		}
	}
	m.heartbeats = heartbeats
	return dead
}
