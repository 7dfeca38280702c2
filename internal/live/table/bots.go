package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

const (
	// standInLevel plays for a person who is late, absent or has resigned.
	standInLevel = 3
	// botPace spaces a bot's actions where haste would cost somebody time or a
	// take-back. Elsewhere bots act at once, and the page paces what it shows.
	botPace = 900 * time.Millisecond
	// seedWait is how long a bot holds the first roll for the players' seeds.
	seedWait = 10 * time.Second
)

// botWait reports whether this server's bot is to act next, and after how long.
func (t *Table) botWait() (wait time.Duration, due bool) {
	if t.follows || t.awaitsThrow() || t.status() != StatusPlaying || !t.seat(t.standing.Turn).botPlays() && !t.turnTimer().expired() {
		return 0, false
	}
	switch {
	case t.awaitsSeeds():
		wait = seedWait
	case t.online(), t.setup.Minutes > 0, t.setup.TurnSeconds > 0:
		wait = t.timing.BotPace
	}
	return wait - time.Since(t.advanced), true
}

func (m *match) awaitsSeeds() bool {
	return m.setup.AwaitSeeds && m.setup.DiceHash != "" && m.rolls == 0 &&
		slices.ContainsFunc(m.people(), func(player string) bool { return !m.seededBy(player) })
}

// promptBot rolls for a bot, or sets it thinking.
func (t *Table) promptBot() error {
	if wait, due := t.botWait(); !due || wait > 0 || t.thinking {
		return nil
	}
	if t.needs() == game.NeedsRoll {
		return t.commitForBot(t.nextRoll())
	}
	state, err := t.rules()
	if err != nil {
		return err
	}
	// The bot gets the position and the roll, and never the secret.
	bot := game.Bot{Level: cmp.Or(t.seat(t.standing.Turn).Level, standInLevel), Seed: uint64(draw(math.MaxInt))}
	seq, roll := t.advanceSeq, t.roll
	t.thinking = true
	t.hall.working.Go(func() {
		move, err := t.hall.suggest(state, bot, roll)
		t.finishThinking(seq, move, err)
	})
	return nil
}

func (t *Table) finishThinking(seq int, move string, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.thinking = false
	if t.closed {
		return
	}
	if _, due := t.botWait(); err == nil && due && seq == t.advanceSeq {
		var e Event
		if e, err = t.judge(move); err == nil {
			err = t.commitForBot(e)
		}
	}
	if err != nil {
		t.retry(err)
		return
	}
	t.settle()
}

func (t *Table) commitForBot(e Event) error {
	if s := t.seat(e.Seat); s.standIn || s.resigned {
		e.Auto = autoStandIn
	} else if s.Kind == Person {
		e.Auto = autoTimer
	}
	return t.commit(e)
}
