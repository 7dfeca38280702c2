package arena

import (
	"context"
	"math/rand/v2"

	"github.com/playfield/playfield/internal/game"
)

// contestant is a Player at work. It plays one match at a time, in all of its seats.
type contestant interface {
	// begin and follow tell it of a new match and of each move.
	begin(ctx context.Context, gameName, options string) error
	follow(ctx context.Context, move string) error
	choose(ctx context.Context, t turn) (string, error)
	// stop frees what it holds. It can then begin again.
	stop()
}

// turn is all that a contestant may know when it chooses.
type turn struct {
	state game.State
	seats []string
	roll  int
	seed  uint64
}

func (a *Arena) newContestant(p Player) contestant {
	if p.command != nil {
		return &outsider{player: p, timeout: a.config.Timeout, stderr: a.config.Stderr}
	}
	return insider{p}
}

// insider is a built-in bot or a baseline. It remembers nothing between moves.
type insider struct{ player Player }

func (insider) begin(context.Context, string, string) error { return nil }
func (insider) follow(context.Context, string) error        { return nil }
func (insider) stop()                                       {}

func (i insider) choose(ctx context.Context, t turn) (string, error) {
	if i.player.baseline != nil {
		return i.player.baseline(t.state, t.roll, rand.New(rand.NewPCG(t.seed, 0)))
	}
	bot := i.player.bot
	bot.Seed = t.seed
	return t.state.Suggest(ctx, bot, t.roll)
}
