package bench

import (
	"context"
	"math/rand/v2"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
	"github.com/playfield/playfield/internal/games/aeroplane/network"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// throw is a match with its die just thrown.
type throw struct {
	match aeroplane.Match
	roll  int
}

func benchAeroplane(ctx context.Context, m meter) error {
	options, err := aeroplane.ParseOptions("first=blue")
	if err != nil {
		return err
	}
	start, err := aeroplane.NewMatch(options)
	if err != nil {
		return err
	}
	throws, err := aeroplanePlay(ctx, start)
	if err != nil {
		return err
	}
	var buf [spec.MaxMoves]aeroplane.Move

	chance := rand.New(rand.NewPCG(1, 0))
	m.rate("random games, four players", "games", func() int {
		for p := start.Position(); !p.Over(); {
			moves := p.AppendMoves(buf[:0], 1+chance.IntN(spec.DieFaces))
			p, _ = p.Play(moves[chance.IntN(len(moves))]) // Listed moves are legal.
		}
		return 1
	})
	m.moveGeneration(len(throws), func() {
		for i := range throws {
			throws[i].match.Position().AppendMoves(buf[:0], throws[i].roll)
		}
	})
	m.rate("perft 5", "leaves", func() int { return int(start.Position().Perft(5)) })
	benchNetwork(m, throws)

	var choices []throw
	for _, t := range throws {
		if len(t.match.Position().AppendMoves(buf[:0], t.roll)) > 1 {
			choices = append(choices, t)
		}
	}
	count := min(3*m.Positions, len(choices)) // These moves are quicker than football's.
	return m.levels(count, func(level, i int) error {
		t := choices[i*len(choices)/count]
		_, err := bot.Player{Level: level}.Choose(ctx, t.match, t.roll)
		return err
	})
}

func benchNetwork(m meter, throws []throw) {
	measure := func(name string, n *network.Network) {
		s := search.Bare(n, throws[0].match.Position().Options())
		m.rate(name, "evaluations", func() int {
			s.Nodes = 0
			for i := range throws {
				s.Value(throws[i].match.Position(), 0)
			}
			return s.Nodes
		})
	}
	measure("network, portable", network.Trained().Portable())
	if network.HasVectorPath() {
		measure("network, AVX2", network.Trained())
	}
}

// aeroplanePlay returns every throw of a seeded match between bots.
func aeroplanePlay(ctx context.Context, match aeroplane.Match) ([]throw, error) {
	var throws []throw
	for chance := rand.New(rand.NewPCG(1, 0)); !match.Over(); {
		roll := 1 + chance.IntN(spec.DieFaces)
		throws = append(throws, throw{match, roll})
		move, err := bot.Player{Level: sampledLevel}.Choose(ctx, match, roll)
		if err != nil {
			return nil, err
		}
		if match, err = match.Play(move); err != nil {
			return nil, err
		}
	}
	return throws, nil
}
