package aeroplanecoach

import (
	"iter"
	"math/rand/v2"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func position(options, text string) aeroplane.Position {
	return must(aeroplane.ParsePosition(must(aeroplane.ParseOptions(options)), text))
}

func move(text string) aeroplane.Move { return must(aeroplane.ParseMove(text)) }

// randomMatch yields each move of a seeded match, with the match before it.
func randomMatch(options string, seed uint64) iter.Seq2[aeroplane.Match, aeroplane.Move] {
	return func(yield func(aeroplane.Match, aeroplane.Move) bool) {
		random := rand.New(rand.NewPCG(seed, 0))
		m := must(aeroplane.NewMatch(must(aeroplane.ParseOptions(options + ",first=blue"))))
		for !m.Over() {
			moves := m.Position().AppendMoves(nil, 1+random.IntN(spec.DieFaces))
			played := moves[random.IntN(len(moves))]
			if !yield(m, played) {
				return
			}
			m = must(m.Play(played))
		}
	}
}
