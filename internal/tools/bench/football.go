package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// perftPosition is a kick-off on classic with 10,552 moves.
const perftPosition = "e3,c3,c4,g6,h4/g15,c12,f8,f10,f11/f8/away"

// searchPosition, on lattice, is too far from a goal for a search to end before its nodes do.
const (
	searchPosition = "f2,c3,e4,g4,i3/f14,d10,e12,g12,h10/f2/home"
	searchNodes    = 50_000
)

func benchFootball(ctx context.Context, m meter) error {
	start, err := football.NewMatch(football.Options{})
	if err != nil {
		return err
	}
	kickOff, err := football.ParsePosition(start.Position().Pitch(), perftPosition)
	if err != nil {
		return err
	}
	withBall, withoutBall, err := footballPlay(ctx, m.Positions)
	if err != nil {
		return err
	}
	both := slices.Concat(withBall, withoutBall)

	m.rate("random games, to three goals", "games", randomFootball(start))
	var buf []football.Move
	m.moveGeneration(len(both), func() {
		for _, match := range both {
			buf = match.Position().AppendMoves(buf[:0])
		}
	})
	m.rate("perft 2", "leaves", func() int { return int(kickOff.Perft(2)) })
	if err := footballSearch(ctx, m, both); err != nil {
		return err
	}

	// With the ball, a side has some fifty times as many turns to judge.
	for turns := 2; turns <= 3; turns++ {
		for i, matches := range [][]football.Match{withBall, withoutBall} {
			name := fmt.Sprintf("solve %d %s", turns, []string{"with the ball", "without it"}[i])
			if err := m.times(name, len(matches), func(i int) error {
				_, err := bot.Solve(ctx, matches[i].Position(), turns)
				return err
			}); err != nil {
				return err
			}
		}
	}
	return m.levels(m.Positions, func(level, i int) error {
		_, err := bot.Player{Level: level}.Choose(ctx, both[2*i])
		return err
	})
}

func footballSearch(ctx context.Context, m meter, matches []football.Match) error {
	m.rate("advantage", "positions", func() int {
		for _, match := range matches {
			bot.Advantage(match)
		}
		return len(matches)
	})
	lattice, _ := football.BuiltinPitch("lattice")
	position, err := football.ParsePosition(lattice, searchPosition)
	if err != nil {
		return err
	}
	match, err := football.MatchFrom(football.Options{}, position)
	if err != nil {
		return err
	}
	m.rate("search", "nodes", func() int {
		_, err = bot.Player{Nodes: searchNodes}.Choose(ctx, match)
		return searchNodes
	})
	return err
}

// randomFootball returns a function that plays one match. It remembers the
// line-ups, so that the bot's search for them is not timed over and over.
func randomFootball(start football.Match) func() int {
	chance, lineUps := rand.New(rand.NewPCG(1, 0)), map[string]football.Move{}
	var moves []football.Move
	choose := func(p football.Position) football.Move {
		if !p.NeedsLineUp() {
			moves = p.AppendMoves(moves[:0])
			return moves[chance.IntN(len(moves))]
		}
		if _, known := lineUps[p.String()]; !known {
			lineUps[p.String()] = bot.LineUp(p)
		}
		return lineUps[p.String()]
	}
	return func() int {
		for match := start; !match.Over(); {
			match, _, _ = match.Play(choose(match.Position())) // Listed moves are legal.
		}
		return 1
	}
}

// footballPlay samples seeded matches between bots, for count positions of each
// kind. It leaves out goals in one, where there is nothing to search.
func footballPlay(ctx context.Context, count int) (withBall, withoutBall []football.Match, err error) {
	const turns, stride = 20, 3 // An odd stride takes both sides' turns.
	for seed := uint64(0); len(withBall) < count || len(withoutBall) < count; seed++ {
		match, err := football.NewMatch(football.Options{Turns: turns})
		if err != nil {
			return nil, nil, err
		}
		for !match.Over() {
			if p := match.Position(); !p.NeedsLineUp() && match.TurnsPlayed()%stride == stride-1 {
				switch goals, err := bot.Solve(ctx, p, 1); {
				case err != nil:
					return nil, nil, err
				case len(goals) > 0:
				case p.MustKick():
					withBall = append(withBall, match)
				default:
					withoutBall = append(withoutBall, match)
				}
			}
			move, err := bot.Player{Level: sampledLevel, Seed: seed}.Choose(ctx, match)
			if err != nil {
				return nil, nil, err
			}
			if match, _, err = match.Play(move); err != nil {
				return nil, nil, err
			}
		}
	}
	return withBall[:count], withoutBall[:count], nil
}
