package table

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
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
	w := &Watcher{table: t, woken: make(chan struct{}, 1)}
	t.mu.Lock()
	t.watchers = append(t.watchers, w)
	t.mu.Unlock()
	w.Identify(player)
	return w
}

// Identify says who is watching.
func (w *Watcher) Identify(player string) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	t.noticeArrival(player)
	if before := w.player; before != player {
		w.player = player
		t.linger(before, t.timing.PageLingers)
		w.wake()
	}
	delete(t.lingering, player)
	t.settle()
}

// Woken is ready when there may be something new to read.
func (w *Watcher) Woken() <-chan struct{} { return w.woken }

// OnWake has notify called whenever Woken becomes ready, so that no goroutine
// need wait for that. It is called with the table's lock held.
func (w *Watcher) OnWake(notify func()) {
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	w.notify = notify
	select {
	case <-w.woken:
	default:
	}
	w.wake() // There is the log so far to read.
}

func (w *Watcher) wake() {
	select {
	case w.woken <- struct{}{}:
		if w.notify != nil {
			w.notify()
		}
	default:
	}
}

// Read returns the events after since, and the match as they leave it.
func (w *Watcher) Read(since int) ([]Event, View, error) {
	var view View
	unread, err := w.look(since, &view)
	if err != nil {
		return nil, View{}, err
	}
	events, err := unread.events()
	return events, view, err
}

// ReadText is Read with the events as JSON, and the match only if view is not nil.
// After matchlog.ErrUnavailable, the watcher is woken when the database may be back.
func (w *Watcher) ReadText(since int, view *View) ([]json.RawMessage, error) {
	unread, err := w.look(since, view)
	if err != nil {
		return nil, err
	}
	texts, err := unread.read()
	if t := w.table; errors.Is(err, matchlog.ErrUnavailable) {
		time.AfterFunc(retryAfter, func() {
			t.mu.Lock()
			defer t.mu.Unlock()
			if slices.Contains(t.watchers, w) {
				w.wake()
			}
		})
	}
	return texts, err
}

func (w *Watcher) look(since int, view *View) (stretch, error) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.erased {
		return stretch{}, errNoMatch
	}
	if t.closed && t.hall.ctx.Err() == nil {
		return stretch{}, errors.New("the table left memory before it was watched")
	}
	if t.suspended {
		return stretch{}, matchlog.ErrUnavailable
	}
	if view != nil {
		*view = t.view(w.player)
	}
	return t.after(since), nil
}

// Close stops following.
func (w *Watcher) Close() {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	t.watchers = slices.DeleteFunc(t.watchers, func(other *Watcher) bool { return other == w })
	t.linger(w.player, t.timing.PageLingers)
	if t.result != nil && len(t.watchers) == 0 {
		t.latest, t.state = nil, nil // A busy server has thousands of tables that only wait to leave.
	}
	t.settle()
}
