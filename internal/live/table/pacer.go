package table

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// pacer does what is due at a table without anybody asking: it ends matches on
// time, plays for the bots, and keeps an alarm set for the next such thing.
type pacer struct {
	table *Table
	alarm *time.Timer
	// advancedAt is when this process learnt of the last event that advanced play.
	advancedAt time.Time
	// absenceDeadline is when watchers must next be told what an absence allows, or zero.
	absenceDeadline time.Time
	// search is nil unless a bot is thinking.
	search *search
}

// search is a bot's thought about the turn that began at a seq.
type search struct {
	advancedSeq int
	cancel      context.CancelFunc
}

// run follows every change, with the table's lock held.
func (p *pacer) run() {
	t := p.table
	if t.closed {
		return
	}
	if err := t.replica.prepare(); err != nil {
		p.retry(err)
		return
	}
	defer t.replica.publish()
	t.presence.noticeDepartures()
	if t.hall.stalled.Load() {
		t.stopwatch.run(false)
		return
	}
	if p.absenceDeadlinePassed() {
		t.presence.wakeWatchers()
	}
	p.absenceDeadline = t.referee().NextAbsenceDeadline()
	if err := p.doWhatIsDue(); err != nil {
		p.retry(err)
		return
	}
	// A deadline that has passed meanwhile stands, so that it is not missed.
	r := t.referee()
	if !p.absenceDeadlinePassed() {
		p.absenceDeadline = r.NextAbsenceDeadline()
	}
	if waits := p.waits(r); len(waits) > 0 {
		p.setAlarm(slices.Min(waits))
	}
}

func (p *pacer) absenceDeadlinePassed() bool {
	return !p.absenceDeadline.IsZero() && !time.Now().Before(p.absenceDeadline)
}

func (p *pacer) doWhatIsDue() error {
	for t := p.table; ; {
		t.stopwatch.run(t.referee().Attended())
		r := t.referee()
		e, due, err := r.Due()
		if !due {
			return p.promptBot(r)
		}
		if err == nil {
			err = t.commit(e)
		}
		if err != nil {
			return err
		}
	}
}

// waits lists how long it is until each thing that will be due. A stored deadline is left to the hall.
func (p *pacer) waits(r match.Referee) []time.Duration {
	waits := r.ClockWaits()
	if _, wait, due := p.botTurn(r); due && p.search == nil {
		waits = append(waits, wait)
	}
	if !p.absenceDeadline.IsZero() {
		waits = append(waits, time.Until(p.absenceDeadline))
	}
	for _, until := range p.table.presence.lingering {
		waits = append(waits, time.Until(until))
	}
	return waits
}

// botTurn reports whether this server's bot is to act next, and after how long.
func (p *pacer) botTurn(r match.Referee) (level int, wait time.Duration, due bool) {
	if level, due = r.BotToAct(); !due || !p.table.replica.playsBots() {
		return 0, 0, false
	}
	switch {
	case r.AwaitsSeeds():
		wait = match.SeedWait
	// Elsewhere haste costs nobody time or a take-back, and the page paces what it shows.
	case r.Seats.Online(), r.Setup.Minutes > 0, r.Setup.TurnSeconds > 0:
		wait = p.table.presence.timing.BotPace
	}
	return level, wait - time.Since(p.advancedAt), true
}

// promptBot rolls for a bot, or starts its search.
func (p *pacer) promptBot(r match.Referee) error {
	level, wait, due := p.botTurn(r)
	if p.search != nil && (!due || p.search.advancedSeq != r.AdvancedSeq) {
		p.search.cancel()
	}
	if !due || wait > 0 || p.search != nil {
		return nil
	}
	if r.Needs() == game.NeedsRoll {
		return p.table.commit(r.ByBot(r.Throw(r.NextRoll())))
	}
	// The bot gets the match, and never the secret.
	h, bot := p.table.hall, game.Bot{Level: level, Seed: uint64(draw(math.MaxInt))}
	ctx, cancel := context.WithCancel(h.ctx)
	p.search = &search{r.AdvancedSeq, cancel}
	h.working.Go(func() {
		defer cancel()
		move, err := h.bots.Suggest(ctx, r.Match, bot)
		p.playBotMove(move, cmp.Or(ctx.Err(), err))
	})
	return nil
}

// playBotMove ends the search. It drops a move that was chosen for an earlier turn.
func (p *pacer) playBotMove(move string, err error) {
	t := p.table
	t.mu.Lock()
	defer t.mu.Unlock()
	advancedSeq := p.search.advancedSeq
	p.search = nil
	if t.closed {
		return
	}
	r := t.referee()
	if _, _, due := p.botTurn(r); err == nil && due && advancedSeq == r.AdvancedSeq {
		var e match.Event
		if e, err = r.Play(move); err == nil {
			err = t.commit(r.ByBot(e))
		}
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		p.retry(err)
		return
	}
	if t.hall.ctx.Err() == nil {
		p.run()
	}
}

func (p *pacer) retry(err error) {
	t := p.table
	if errors.Is(err, matchlog.ErrConflict) {
		if err = t.catchUp(t.hall.ctx); err == nil {
			p.setAlarm(0)
			return
		}
	}
	if t.hall.ctx.Err() != nil || t.erased {
		return
	}
	// An outage is logged once, and not for each match.
	if !errors.Is(err, matchlog.ErrUnavailable) && !t.hall.stalled.Load() {
		t.hall.logger.Error("a match cannot go on for now", "match", t.journal.id, "error", err)
	}
	p.setAlarm(matchlog.RetryAfter)
}

func (p *pacer) setAlarm(wait time.Duration) {
	if p.alarm == nil {
		p.alarm = time.AfterFunc(wait, func() { p.table.lock()() })
	} else {
		p.alarm.Reset(wait)
	}
}

func (p *pacer) stop() {
	if p.alarm != nil {
		p.alarm.Stop()
	}
	if p.search != nil {
		p.search.cancel()
	}
}
