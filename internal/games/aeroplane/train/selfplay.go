package main

import (
	"math/rand/v2"
	"strings"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/network"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const maxGameLength = 1500 // Some house rules make a game of an untrained network very long.

// turn is a position of a game, as the network saw it then.
type turn struct {
	position aeroplane.Position
	estimate network.Chances
	target   network.Chances // at first, the mean over the six rolls of the best move's estimate
}

// play returns a game of the network against itself, up to the first side home.
func play(s *search.Searcher, p aeroplane.Position, random *rand.Rand, game []turn) []turn {
	// Random moves add the bad positions that come up in a search or against a person.
	var exploration [4]float32
	for seat := range exploration {
		exploration[seat] = pick[float32](random, 0.02, 0.02, 0.02, 0.02, 0.02, 0.3)
	}
	estimate := s.Value(p, 0)
	for range maxGameLength {
		t, thrown := turn{position: p, estimate: estimate}, 1+random.IntN(spec.DieFaces)
		var chosen search.Choice
		for roll := 1; roll <= spec.DieFaces; roll++ {
			best := s.Best(p, roll, 0)
			for seat, chance := range best.Chances {
				t.target[seat] += chance / spec.DieFaces
			}
			if roll == thrown {
				chosen = best
			}
		}
		if random.Float32() < exploration[p.Turn()] {
			chosen = s.EvaluateMove(p, pick(random, p.AppendMoves(nil, thrown)...), 0)
		}
		game = append(game, t)
		if s.Wins(chosen, p.Turn()) {
			break
		}
		p, estimate = chosen.Next, chosen.Chances
	}
	return game
}

// applyLambdaReturns turns the targets into λ-returns. They add up how far each later
// estimate was from its mean over all rolls, not from the one roll that was
// thrown, so the luck of the dice puts no noise in them.
func applyLambdaReturns(game []turn, lambda float32) {
	for i := len(game) - 2; i >= 0; i-- {
		t, next := &game[i], &game[i+1]
		for seat := range t.target {
			t.target[seat] += lambda * (next.target[seat] - next.estimate[seat])
		}
	}
}

// randomStart favours the rulebook, but covers every option.
func randomStart(random *rand.Rand) aeroplane.Position {
	const two = "seats=blue+green"
	settings := []string{pick(random, "", "", "", "", "", "", "", "", "", "", "", "",
		two, two, two, "teams=on", "teams=on", "teams=on", "seats=blue+yellow+green", pick(random, "seats=blue+yellow+green", "seats=blue+yellow"))}
	switch random.IntN(16) {
	case 0:
		settings = append(settings, "traditional")
	case 1, 2, 3:
		settings = append(settings,
			pick(random, "", "", "planes=1", "planes=2", "planes=3"), pick(random, "", "takeoff=6", "takeoff=246"),
			pick(random, "", "jump=forced", "jump=off"), pick(random, "", "flight-jump=on"), pick(random, "", "crossing=on"),
			pick(random, "", "squadron=pass"), pick(random, "", "", "third-six=base"), pick(random, "", "finish=over"))
	}
	p := spec.NewMatch(strings.Join(settings, ","), aeroplane.Blue).Position()
	start, _ := p.WithTurn(pick(random, p.Options().Seats()...))
	return start
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }
