// Mine finds the puzzles of Aeroplane Chess in self-play. The same seed and
// weights give the same file. docs/developers/coach-aeroplane.md has the method.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanecoach"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanepuzzle"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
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
	if err := puzzle.WriteFile(*out, "Made by ./mine: grade, options, position, answer, its lead in points.", m.found); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(m.found), "puzzles from", games, "games")
	for _, theme := range slices.Sorted(maps.Keys(m.themes)) {
		fmt.Println(m.themes[theme], theme)
	}
}

const (
	grades   = 5
	perGrade = 30
	perTheme = 6 // within a grade

	// The answer must lead every other move by this much at each depth. It is
	// the loss that the coach calls a mistake.
	leastMargin = 0.03
	wideMargin  = 0.04
	leastMoves  = 3
)

var (
	depths  = []int{0, 1, 3, search.MaxDepth}
	formats = []string{"teams=off", "seats=blue+green", "teams=off", "teams=on", "teams=off"}
)

type miner struct {
	random   *rand.Rand
	found    []aeroplanepuzzle.Entry
	perGrade [grades]int
	themes   map[string][grades]int // the puzzles found, by theme and grade
}

// mineGame plays a game at level 4 and keeps at most one puzzle, so that none look alike.
func (m *miner) mineGame(format string) {
	p := spec.NewMatch(format, aeroplane.Blue).Position()
	s := search.New(p.Options())
	var throws []aeroplanepuzzle.Entry
	for !p.Over() {
		best := s.Best(p, 1+m.random.IntN(spec.DieFaces), 0)
		throws = append(throws, aeroplanepuzzle.Entry{Options: format, Position: p, Answer: best.Move})
		p = best.Next
	}
	for _, i := range m.random.Perm(len(throws)) {
		if m.consider(s, throws[i]) {
			break
		}
	}
}

func (m *miner) consider(s *search.Searcher, e aeroplanepuzzle.Entry) (kept bool) {
	moves := e.Position.AppendMoves(nil, e.Answer.Roll())
	if len(moves) < leastMoves || margin(s, e, moves, depths[0]) < leastMargin {
		return false
	}
	lead := margin(s, e, moves, depths[1])
	e.Grade = grade(e, lead)
	if lead < leastMargin || m.perGrade[e.Grade-1] == perGrade {
		return false
	}
	theme := aeroplanecoach.Praise(e.Position, e.Answer).Code
	counts := m.themes[theme]
	if theme == "best-chances" || counts[e.Grade-1] == perTheme { // A puzzle should teach something.
		return false
	}
	for _, depth := range depths[2:] {
		if lead = margin(s, e, moves, depth); lead < leastMargin {
			return false
		}
	}
	e.Margin = 100 * lead
	m.found = append(m.found, e)
	m.perGrade[e.Grade-1]++
	counts[e.Grade-1]++
	m.themes[theme] = counts
	return true
}

// margin is the answer's lead over the best of the other moves.
func margin(s *search.Searcher, e aeroplanepuzzle.Entry, moves []aeroplane.Move, depth int) float64 {
	var answer, other float32
	for _, move := range moves {
		chance := s.EvaluateMove(e.Position, move, depth).Chances[e.Position.Turn()]
		if move == e.Answer {
			answer = chance
		} else {
			other = max(other, chance)
		}
	}
	return float64(answer - other)
}

// grade depends on which of the weaker levels find the answer.
func grade(e aeroplanepuzzle.Entry, margin float64) int {
	finds := func(level int) bool {
		// Several seeds rule out finding the answer by a tie.
		return !slices.ContainsFunc([]uint64{1, 2, 3, 4}, func(seed uint64) bool {
			move, err := bot.Player{Level: level, Seed: seed}.Choose(context.Background(), aeroplane.MatchFrom(e.Position), e.Answer.Roll())
			return err != nil || move != e.Answer
		})
	}
	switch greedy, careful := finds(2), finds(3); {
	case greedy && careful && finds(1):
		return 1
	case greedy && careful:
		return 2
	case greedy || careful:
		return 3
	case margin >= wideMargin:
		return 4
	}
	return 5
}
