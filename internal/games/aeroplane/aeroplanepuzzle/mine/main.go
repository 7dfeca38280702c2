// Mine finds the puzzles of Aeroplane Chess in self-play. The same seed and
// weights give the same file. docs/coach/aeroplane.md has the method.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanepuzzle"
)

const maxGames = 20_000

func main() {
	seed := flag.Uint64("seed", 1, "decides the dice")
	out := flag.String("out", "puzzles.txt", "where the puzzles go")
	flag.Parse()

	m := miner{random: rand.New(rand.NewPCG(*seed, 0)), themes: map[string][grades]int{}}
	games := 0
	for ; len(m.found) < grades*perGrade; games++ {
		if games == maxGames {
			log.Fatalf("%d games gave only %v puzzles of each grade", games, m.perGrade)
		}
		m.mineGame(formats[games%len(formats)])
	}
	slices.SortStableFunc(m.found, func(a, b aeroplanepuzzle.Entry) int {
		return cmp.Or(cmp.Compare(a.Grade, b.Grade), cmp.Compare(b.Margin, a.Margin))
	})
	if err := puzzle.WriteFile(*out, "Made by go generate: grade, options, position, answer, its lead in points.", m.found); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(m.found), "puzzles from", games, "games")
	for _, theme := range slices.Sorted(maps.Keys(m.themes)) {
		fmt.Println(m.themes[theme], theme)
	}
}
