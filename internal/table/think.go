package table

import (
	"context"

	"github.com/playfield/playfield/internal/game"
)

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
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (h *Hall) suggest(state game.State, bot game.Bot, roll int) (move string, err error) {
	err = h.Think(h.ctx, func() (err error) {
		bot.Threads = 1 + cap(h.botSlots) - len(h.botSlots) // its own slot and the idle ones
		move, err = state.Suggest(h.ctx, bot, roll)
		return err
	})
	return move, err
}
