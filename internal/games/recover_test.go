package games_test

import (
	"context"
	"testing"

	"github.com/playfield/playfield/internal/game"
)

// faultyContext makes a bot panic from within.
type faultyContext struct{ context.Context }

func (faultyContext) Err() error { panic("a bug") }

func TestABotsPanicIsAnError(t *testing.T) {
	for match, roll := range map[string]int{"football goals=1": 0, "aeroplane first=blue": 6} {
		_, _, state := start(t, match, firstLot)
		_, err := state.Suggest(faultyContext{t.Context()}, game.Bot{Level: 3}, roll)
		failsWith(t, err, "the bot failed in "+state.Standing().Position+": a bug")
	}
}
