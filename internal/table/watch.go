package table

import (
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/store"
)

// Reactions is all that players can say to each other.
var Reactions = []string{"hello", "nice", "wow", "oops", "think", "luck", "thanks", "again"}

// reactionLife is how long a reaction is on offer to pages, and so how long a
// seat waits before its next.
const reactionLife = 3 * time.Second

// Reaction is a seat's latest remark.
type Reaction struct {
	Name string    `json:"name"`
	At   time.Time `json:"at"`
	// heard is set if it was made at another server.
	heard bool
}

// Watcher follows a table. It is only woken, and reads at its own pace, so a
// slow one holds nobody up.
type Watcher struct {
	table  *Table
	player string
	woken  chan struct{}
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

func (w *Watcher) wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

// Read returns the events after since, and the match as they leave it. After
// store.ErrUnavailable, the watcher is woken when the database is back.
func (w *Watcher) Read(since int) ([]Event, View, error) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.erased {
		return nil, View{}, errNoMatch
	}
	if t.suspended {
		return nil, View{}, store.ErrUnavailable
	}
	since = min(max(since, 0), t.seq())
	return append([]Event{}, t.events[since:]...), t.view(w.player), nil
}

// Close stops following.
func (w *Watcher) Close() {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	t.watchers = slices.DeleteFunc(t.watchers, func(other *Watcher) bool { return other == w })
	t.linger(w.player, t.timing.PageLingers)
	t.settle()
}

// React shows one of the Reactions at a player's seat.
func (t *Table) React(player, name string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	seats := t.seatsOf(player)
	switch {
	case player == "":
		return errNoToken
	case len(seats) == 0:
		return errNotPlaying
	case !slices.Contains(Reactions, name):
		return refuse(Invalid, "bad-reaction", "the reactions are %s", strings.Join(Reactions, ", "))
	case t.reaction(seats[0]) != nil:
		return refuse(TooMany, "too-fast", "one reaction every %s is enough", reactionLife)
	}
	t.reactions[seats[0]] = Reaction{Name: name, At: time.Now().UTC()}
	t.wakeWatchers()
	t.settle()
	return nil
}

func (a *attendance) reaction(seat string) *Reaction {
	if r, ok := a.reactions[seat]; ok && time.Since(r.At) < reactionLife {
		return &r
	}
	return nil
}
