package table

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// Watcher follows a table. It is only woken, and reads at its own pace, so a
// slow one holds nobody up.
type Watcher struct {
	table  *Table
	player string
	woken  chan struct{}
	notify func()
}

// Watch starts following the table. A player is present while they watch.
func (t *Table) Watch(player string) *Watcher {
	w := &Watcher{table: t, woken: make(chan struct{}, 1), notify: func() {}}
	t.mu.Lock()
	t.presence.watchers = append(t.presence.watchers, w)
	t.mu.Unlock()
	w.Identify(player)
	return w
}

// Identify says who is watching.
func (w *Watcher) Identify(player string) {
	defer w.table.lock()()
	p := w.table.presence
	p.noticeArrival(player)
	if before := w.player; before != player {
		w.player = player
		p.linger(before, p.timing.PageLingers)
		w.wake()
	}
	delete(p.lingering, player)
}

// Woken is ready when there may be something new to read.
func (w *Watcher) Woken() <-chan struct{} { return w.woken }

// OnWake has notify called now, and whenever Woken becomes ready. It is called with the table's lock held.
func (w *Watcher) OnWake(notify func()) {
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	w.wake() // There is the log so far to read.
	w.notify = notify
	notify()
}

func (w *Watcher) wake() {
	select {
	case w.woken <- struct{}{}:
		w.notify()
	default:
	}
}

// Update is what a follower of a match has not yet seen.
type Update struct {
	Events []match.Event `json:"events"`
	Match  View          `json:"match"`
}

// Read returns the events after since, and the match as they leave it.
func (w *Watcher) Read(since int) (u Update, err error) {
	u.Events, err = decodeAll(w.ReadText(since, &u.Match))
	return u, err
}

// ReadText is Read with the events as JSON, and the match only if view is not nil.
// After matchlog.ErrUnavailable, the watcher is woken when the database may be back.
func (w *Watcher) ReadText(since int, view *View) ([]json.RawMessage, error) {
	t := w.table
	unread, err := w.unread(since, view)
	if err != nil {
		return nil, err
	}
	texts, err := unread.read(t.hall.ctx)
	if errors.Is(err, matchlog.ErrUnavailable) {
		time.AfterFunc(matchlog.RetryAfter, func() {
			t.mu.Lock()
			defer t.mu.Unlock()
			if slices.Contains(t.presence.watchers, w) {
				w.wake()
			}
		})
	}
	return texts, err
}

func (w *Watcher) unread(since int, view *View) (span, error) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.erased:
		return span{}, errNoMatch
	case t.closed && t.hall.ctx.Err() == nil:
		return span{}, errors.New("the table left memory before it was watched")
	case t.replica.suspended():
		return span{}, matchlog.ErrUnavailable
	case view != nil:
		*view = t.view(w.player)
	}
	return t.journal.after(since), nil
}

// Close stops following.
func (w *Watcher) Close() {
	defer w.table.lock()()
	p := w.table.presence
	p.watchers = slices.DeleteFunc(p.watchers, func(other *Watcher) bool { return other == w })
	p.linger(w.player, p.timing.PageLingers)
}
