package table

import (
	"context"
	"runtime"

	"github.com/playfield/playfield/internal/game"
)

// crowd is the number of tables from which bots give way to people's moves. With
// fewer there is little to give way to, and other programs would starve them.
const crowd = 50

var (
	cores = runtime.GOMAXPROCS(0)
	// botCores leaves one for people's moves.
	botCores = max(1, cores-1)
)

// MakeRoomForBots lets the process run a thread for each core beside those of the
// bots. Otherwise Go would count a bot that has given way as using a core.
func MakeRoomForBots() {
	// With fewer, the garbage collector has no thread of its own, and moves queue behind it.
	const fewest = 4
	runtime.GOMAXPROCS(max(fewest, cores+botCores))
}

func (h *Hall) crowded() bool { return h.Tables() >= crowd }

// BotsWaiting counts the bots that are thinking or waiting to.
func (h *Hall) BotsWaiting() int { return int(h.botsWaiting.Load()) }

// Think runs work when one of the bots' cores is free. They take turns, so long
// work must come in short pieces or it holds up the bots of live matches.
func (h *Hall) Think(ctx context.Context, work func() error) error {
	h.botsWaiting.Add(1)
	defer h.botsWaiting.Add(-1)
	select {
	case h.botSlots <- struct{}{}:
		defer func() { <-h.botSlots }()
		if h.crowded() {
			return atLowPriority(work)
		}
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// atLowPriority passes on a panic, so that the caller can survive it as it would its own.
func atLowPriority(work func() error) (err error) {
	panicked := make(chan any)
	go func() {
		defer func() { panicked <- recover() }()
		giveWay()
		err = work()
	}()
	if cause := <-panicked; cause != nil {
		panic(cause)
	}
	return err
}

func (h *Hall) suggest(state game.State, bot game.Bot, roll int) (move string, err error) {
	err = h.Think(h.ctx, func() (err error) {
		// The further threads of a search would not give way.
		if bot.Threads = 1; !h.crowded() {
			bot.Threads += cap(h.botSlots) - len(h.botSlots)
		}
		move, err = state.Suggest(h.ctx, bot, roll)
		return err
	})
	return move, err
}
