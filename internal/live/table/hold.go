package table

import (
	"slices"
	"time"
)

const (
	// gatherWait is how long a rematch waits for everybody to open it.
	gatherWait = 2 * time.Minute
	// pauseWait is how long a pause waits for those who agreed on it.
	pauseWait = 10 * time.Minute
)

// Hold is a wait for people who are not here: before a rematch starts, or before a pause may end.
type Hold struct {
	Waiting []string  `json:"waiting" doc:"The seats that are waited for."`
	Until   time.Time `json:"until" doc:"When the match may go on without them."`
}

// pause is an agreement to stop playing.
type pause struct {
	since  time.Time
	agreed []string
}

func (m *match) applyPause(e Event) {
	m.pause = &pause{since: e.At, agreed: []string{e.player}}
	if m.ask != nil && m.ask.what == wishPause {
		m.pause.agreed = append(m.pause.agreed, m.ask.agreed...)
	}
}

// hold is nil if nobody is waited for, or no longer.
func (t *Table) hold() *Hold {
	var hold Hold
	var awaited func(player string) bool
	switch {
	case t.gathers():
		hold.Until = t.createdAt.Add(gatherWait)
		awaited = func(player string) bool { return !t.seen(player) || t.awaitsSeeds() && !t.seededBy(player) }
	case t.status() == StatusPaused:
		hold.Until = t.pause.since.Add(pauseWait)
		awaited = func(player string) bool { return slices.Contains(t.pause.agreed, player) && !t.present(player) }
	default:
		return nil
	}
	for _, s := range t.seats {
		if !s.plays(s.holder) || !awaited(s.holder) {
			continue
		}
		hold.Waiting = append(hold.Waiting, s.name)
		if gone, _ := t.goneAt(s.holder); !t.seen(s.holder) && gone.After(hold.Until) {
			hold.Until = gone.UTC()
		}
	}
	if len(hold.Waiting) == 0 || reached(hold.Until, true) {
		return nil
	}
	return new(hold) // &hold would allocate for each move.
}

// gathers reports whether only its people's arrival keeps a rematch from starting.
func (m *match) gathers() bool { return m.gathering && m.result == nil && !m.hasOpenSeat() }

func (t *Table) startGathered() error {
	if !t.gathers() || t.hold() != nil || !slices.ContainsFunc(t.people(), t.present) {
		return nil
	}
	return t.commit(Event{Type: Started})
}

func (t *Table) resume(player string, _ Action) (Event, error) {
	if t.status() != StatusPaused {
		return Event{}, refuse(Invalid, "not-paused", "the match is not paused")
	}
	s, err := t.seatFor(player, "")
	if err != nil {
		return Event{}, err
	}
	if hold := t.hold(); hold != nil && slices.ContainsFunc(hold.Waiting, func(name string) bool { return !t.seat(name).plays(player) }) {
		return Event{}, refuse(Invalid, "too-soon", "the pause lasts until the others are back, or for %.0f minutes", pauseWait.Minutes())
	}
	return Event{Type: Resumed, Seat: s.name}, nil
}
