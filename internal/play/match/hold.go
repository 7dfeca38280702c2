package match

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

func newPause(e *Event, open *proposal) *pause {
	p := &pause{since: e.At, agreed: []string{e.Player}}
	if open != nil && open.what == Pause {
		p.agreed = append(p.agreed, open.agreed...)
	}
	return p
}

// Hold is nil if nobody is waited for, or no longer.
func (r Referee) Hold() *Hold {
	var waiting []string
	var until time.Time
	var awaited func(player string, a Attendance) bool
	switch {
	case r.Setup.Tournament != nil:
		return r.arrivalHold()
	case r.gathers():
		until = r.CreatedAt.Add(gatherWait)
		awaited = func(player string, a Attendance) bool { return !a.Seen || r.AwaitsSeeds() && !r.dice.seededBy(player) }
	case r.Status() == StatusPaused:
		until = r.pause.since.Add(pauseWait)
		awaited = func(player string, a Attendance) bool { return !a.Present && slices.Contains(r.pause.agreed, player) }
	default:
		return nil
	}
	for _, s := range r.Seats {
		if a := r.Presence.Attendance(s.Holder); s.active() && !s.Outside && awaited(s.Holder, a) {
			waiting = append(waiting, s.ID)
			if !a.Seen && a.GoneAt.After(until) {
				until = a.GoneAt.UTC()
			}
		}
	}
	if len(waiting) == 0 || !r.Now.Before(until) {
		return nil
	}
	return &Hold{waiting, until}
}

// gathers reports whether only its people's arrival keeps a rematch from starting.
func (m *Match) gathers() bool { return m.gathering && m.Result == nil && !m.Seats.HasOpen() }

func (r Referee) dueStart() (Event, bool) {
	return Event{Type: Started}, r.Setup.Tournament == nil && r.gathers() && r.Hold() == nil && slices.ContainsFunc(r.Seats.Players(), r.present)
}

func (r Referee) resume(player string, _ Action) (Event, error) {
	if r.Status() != StatusPaused {
		return Event{}, invalid("not-paused", "the match is not paused")
	}
	s, err := r.seatFor(player, "")
	if err != nil {
		return Event{}, err
	}
	if hold := r.Hold(); hold != nil && slices.ContainsFunc(hold.Waiting, func(id string) bool { return !r.Seats.Named(id).playedBy(player) }) {
		return Event{}, invalid("too-soon", "the pause lasts until the others are back, or for %.0f minutes", pauseWait.Minutes())
	}
	return Event{Type: Resumed, Seat: s.ID}, nil
}
