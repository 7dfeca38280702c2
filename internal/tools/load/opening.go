package load

import (
	"context"
	"math/rand/v2"

	"github.com/playfield/playfield/internal/game"
)

const (
	maxScripts = 16
	// scriptLevel plays like a beginner, and quickly.
	scriptLevel = 2
)

// opening is how every match begins, and how those without dice go on.
type opening struct {
	rules game.Rules
	state game.State
	// scripts are whole matches, thought out beforehand so that the players cost little.
	scripts [][]step
}

type step struct{ seat, move string }

func prepare(ctx context.Context, g game.Game, matches int) (o opening, err error) {
	seats := g.Info().Seats
	setup := game.Setup{Seats: []string{seats[0], seats[len(seats)/2]}, Lot: game.FirstLot}
	if o.rules, o.state, err = g.Start(setup); err != nil || g.Info().Dice {
		return o, err
	}
	o.scripts = make([][]step, min(matches, maxScripts))
	for i := range o.scripts {
		if o.scripts[i], err = writeScript(ctx, o.state, rand.New(rand.NewPCG(uint64(i), 0))); err != nil {
			break
		}
	}
	return o, err
}

func writeScript(ctx context.Context, state game.State, random *rand.Rand) (script []step, err error) {
	for !over(state) {
		move, err := state.Suggest(ctx, game.Bot{Level: scriptLevel, Seed: random.Uint64()}, 0)
		if err != nil {
			return nil, err
		}
		script = append(script, step{state.Standing().Turn, move})
		if state, _, err = state.Play(move); err != nil {
			return nil, err
		}
	}
	return script, nil
}

func over(state game.State) bool {
	_, over := state.Winners()
	return over
}

// plan chooses the moves of one match: by its script, or without one at random.
type plan struct {
	script []step
	state  game.State
	random *rand.Rand
}

func (o opening) plan(random *rand.Rand) *plan {
	if len(o.scripts) == 0 {
		return &plan{state: o.state, random: random}
	}
	return &plan{script: o.scripts[random.IntN(len(o.scripts))]}
}

// turn is the seat to move, or "" at the end.
func (p *plan) turn() string {
	switch {
	case len(p.script) > 0:
		return p.script[0].seat
	case p.state == nil || over(p.state):
		return ""
	}
	return p.state.Standing().Turn
}

func (p *plan) choose(roll int) (move string, err error) {
	if len(p.script) > 0 {
		move, p.script = p.script[0].move, p.script[1:]
		return move, nil
	}
	moves, err := p.state.Moves(roll)
	if err == nil {
		move = moves[p.random.IntN(len(moves))]
		p.state, _, err = p.state.Play(move)
	}
	return move, err
}
