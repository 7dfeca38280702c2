// Command mine adds to football's puzzles from matches between bots, until each pitch has its
// quota. It keeps those that there are, since players' progress and links name them.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/football/footballpuzzle"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
)

const (
	// Weak players miss goals in one, and better ones create the deeper chances.
	topLevel = 3
	// With a limit of nodes a player has no clock, so its moves can be repeated.
	nodes = 2000
	// maxMoves ends an attack that does not score.
	maxMoves = 60
	// maxAttacks ends a search for puzzles that a pitch turns out not to have.
	maxAttacks = 10000
)

// quotas is how many puzzles of each kind a pitch gives.
var quotas = map[string]int{"classic": 24, "lattice": 15, "junior": 18, "diamond": 24}

func main() {
	seed := flag.Uint64("seed", 1, "decides every match")
	out := flag.String("out", "puzzles.txt", "the file to write")
	flag.Parse()

	var found []footballpuzzle.Entry
	for _, name := range football.PitchNames() {
		pitch, _ := football.BuiltinPitch(name)
		entries, err := mine(context.Background(), pitch, quotas[name], *seed)
		if err != nil {
			log.Fatal(err)
		}
		found = append(found, entries...)
	}
	// An id is a hash, so it mixes the kinds and pitches within a grade.
	slices.SortFunc(found, func(a, b footballpuzzle.Entry) int {
		return cmp.Or(cmp.Compare(a.Grade, b.Grade), cmp.Compare(a.Puzzle().ID, b.Puzzle().ID))
	})

	const heading = "Made by ./mine: grade, kind, pitch, position, answers."
	if err := puzzle.WriteFile(*out, heading, found); err != nil {
		log.Fatal(err)
	}
}

// mine takes at most one puzzle from each attack, so that no two are alike.
func mine(ctx context.Context, pitch *football.Pitch, quota int, seed uint64) ([]footballpuzzle.Entry, error) {
	random := rand.New(rand.NewPCG(seed, 1))
	found := collection{quota: quota, kinds: map[string]int{}}
	for _, entry := range footballpuzzle.Entries() {
		if entry.Position.Pitch() == pitch {
			found.add(entry)
		}
	}
	for attacks := 0; !found.full(); attacks++ {
		if attacks == maxAttacks {
			return nil, fmt.Errorf("%s: only %v after %d attacks", pitch.Name(), found.kinds, attacks)
		}
		positions, err := playAttack(ctx, pitch, random)
		if err != nil {
			return nil, err
		}
		found.addOne(ctx, positions)
	}
	return found.entries, nil
}

// playAttack returns the positions from a kick-off to a goal.
func playAttack(ctx context.Context, pitch *football.Pitch, random *rand.Rand) (positions []football.Position, err error) {
	first := []football.First{football.HomeFirst, football.AwayFirst}[random.IntN(2)]
	var players [2]pitchcheck.Player
	for side := range players {
		player := bot.Player{Level: 1 + random.IntN(topLevel), Seed: random.Uint64(), Nodes: nodes}
		players[side] = func(ctx context.Context, m football.Match) (football.Move, error) {
			// The first turns are much the same in every match.
			if m.TurnsPlayed() >= 2 {
				positions = append(positions, m.Position())
			}
			return player.Choose(ctx, m)
		}
	}
	_, err = pitchcheck.PlayKickOff(ctx, football.Options{Pitch: pitch, First: first}, players, maxMoves)
	return positions, err
}
