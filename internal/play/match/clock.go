package match

import (
	"time"

	"github.com/playfield/playfield/internal/game"
)

// times is what the log says of how long things took.
type times struct {
	// playing and turn are time in play, of the match and of this turn.
	playing, turn           time.Duration
	turnBeganAt, lastPlayAt time.Time
	// timerFrom is when the time for this turn began, which a roll does not change.
	timerFrom time.Time
	// lateSeat is the seat whose roll the timer's bot has just thrown or played.
	lateSeat string
	// slowFor says for how many more actions each player counts as playing over days.
	slowFor counts
}

// after takes what was needed before the event, since a line-up costs no playing time.
func (t times) after(e *Event, needed game.Need) times {
	spent := time.Duration(e.SpentMS) * time.Millisecond
	t.turn += spent
	if e.Position != "" || e.Type == Seated || e.Type == Started {
		t.turn, t.timerFrom = 0, e.At
	}
	if needed != game.NeedsLineUp {
		t.playing += spent
	}
	if e.IsPlay() {
		t.lastPlayAt = e.At
		if e.At.Sub(t.turnBeganAt) >= slowTurn {
			t.slowFor = t.slowFor.with(e.Player, slowActions)
		} else if left := t.slowFor[e.Player]; left > 0 {
			t.slowFor = t.slowFor.with(e.Player, left-1)
		}
	}
	if e.advances() || e.Type == Resumed {
		t.turnBeganAt = e.At
	}
	if e.advances() {
		t.lateSeat = ""
		if e.Auto == AutoTimer && e.Roll != 0 {
			t.lateSeat = e.Seat
		}
	}
	return t
}

// Countdown is a clock as it stood when it was read.
type Countdown struct {
	TotalMS int64 `json:"total_ms"`
	LeftMS  int64 `json:"left_ms"`
	Running bool  `json:"running"`
}

func countdown(total, spent time.Duration, running bool) *Countdown {
	return &Countdown{TotalMS: total.Milliseconds(), LeftMS: max(0, total-spent).Milliseconds(), Running: running}
}

// Left returns the time that is left.
func (c *Countdown) Left() time.Duration { return time.Duration(c.LeftMS) * time.Millisecond }

func (c *Countdown) expired() bool { return c != nil && c.Running && c.LeftMS == 0 }

// Clock returns the playing time, or nil in a match without a clock.
func (r Referee) Clock() *Countdown {
	switch total := r.Setup.PlayingTime(); {
	case total == 0:
		return nil
	case r.Result != nil && r.Result.Reason == ByTime:
		return countdown(total, total, false) // The log's whole milliseconds may add up to one less.
	case r.Result != nil, r.Needs() == game.NeedsLineUp:
		return countdown(total, r.times.playing, false)
	default:
		return countdown(total, r.times.playing+r.Elapsed, r.Running)
	}
}

// Timer returns the time for this turn. It is nil unless an outside bot is in turn, or a person in a match with a timer.
func (r Referee) Timer() *Countdown {
	p := r.Policy()
	if p.Late == "" && r.timesOutsideBot() {
		return countdown(outsideTurnTime, r.servedSince(r.times.turnBeganAt), true)
	}
	return r.timer(p.Late, p.turnTime()+r.reserve(r.InTurn()))
}

func (r Referee) timer(late Penalty, total time.Duration) *Countdown {
	switch {
	case late == "", r.Result != nil, r.InTurn().BotPlays():
		return nil
	case late == SeatLoses && r.Status() != StatusPlaying:
		return countdown(total, 0, false)
	case late == SeatLoses:
		return countdown(total, r.servedSince(r.times.timerFrom), true) // It runs with nobody present.
	case r.times.lateSeat == r.Standing.Turn:
		return countdown(total, total, r.Running) // The timer's bot plays the further rolls that it earns.
	}
	return countdown(total, r.times.turn+r.Elapsed, r.Running)
}

// untilBotPlays is the Timer with its grace, or nil unless a bot plays a late turn.
func (r Referee) untilBotPlays() *Countdown {
	p := r.Policy()
	if p.Late != BotPlaysTurn {
		return nil
	}
	return r.timer(p.Late, p.turnTime()+p.grace)
}

// untilFullTime is the Clock with its grace, which only a person has whose turn began in time.
func (r Referee) untilFullTime() *Countdown {
	clock := r.Clock()
	if clock == nil || r.Result != nil {
		return nil
	}
	switch total, grace := r.Setup.PlayingTime(), r.Policy().grace; {
	case grace == 0:
	case r.Needs() == game.NeedsLineUp:
		clock.Running = clock.LeftMS == 0 // A goal in the grace is not followed by line-ups.
	case !r.InTurn().BotPlays() && r.times.playing-r.times.turn < total:
		return countdown(total+grace, r.times.playing+r.Elapsed, r.Running)
	}
	return clock
}

// ClockWaits lists how long it is until the running clocks make something due. It leaves out the Deadline.
func (r Referee) ClockWaits() (waits []time.Duration) {
	// The clock counts even at 0, since it may have run out since Due was asked.
	if clock := r.untilFullTime(); clock != nil && clock.Running {
		waits = append(waits, clock.Left())
	}
	if timer := r.untilBotPlays(); timer != nil && timer.Running && timer.LeftMS > 0 {
		waits = append(waits, timer.Left())
	}
	return waits
}

// timeUp ends a match whose playing time is spent.
func (m *Match) timeUp() (Event, error) {
	state, err := m.State()
	if err != nil {
		return Event{}, err
	}
	state = state.TimeUp()
	return Event{Type: Ended, Standing: state.Standing(), Result: m.resultOf(state, ByTime), state: state}, nil
}
