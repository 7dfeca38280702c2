package device

import (
	"context"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/study"
)

// SuggestRoute takes a BotTurn and gives a move.
const SuggestRoute = "POST /device/suggest"

// BotTurn is what a bot needs to know.
type BotTurn struct {
	Spot  study.Spot `json:"spot"`
	Level int        `json:"level"`
	// Seed is text, since JavaScript's numbers would round it.
	Seed uint64 `json:"seed,string"`
}

// pageBots implements table.Bots. It thinks elsewhere, so that no search holds up a tap.
type pageBots struct{ page Page }

func (b pageBots) Suggest(ctx context.Context, m *match.Match, bot game.Bot) (string, error) {
	spot := study.Spot{Game: m.Setup.Game, Rules: m.Setup.Rules, Standing: m.Standing, Roll: m.Roll}
	return b.page.Suggest(ctx, BotTurn{spot, bot.Level, bot.Seed})
}

func (pageBots) SetTables(int) {}

func suggest(ctx context.Context, _ request, turn BotTurn) (any, error) {
	state, err := turn.Spot.State()
	if err != nil {
		return nil, err
	}
	return state.Suggest(ctx, game.Bot{Level: turn.Level, Seed: turn.Seed, Threads: 1}, turn.Spot.Roll)
}
