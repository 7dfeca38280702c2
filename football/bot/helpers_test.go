package bot_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// must unwraps a fixture, which is a mistake in the test if it fails.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newMatch(options string) football.Match {
	return must(football.NewMatch(must(football.ParseOptions(options, nil))))
}

func matchAt(p football.Position) football.Match {
	return must(football.MatchFrom(football.Options{}, p))
}

func junior(text string) football.Position {
	pitch, _ := football.BuiltinPitch("junior")
	return must(football.ParsePosition(pitch, text))
}

func play(t testing.TB, p football.Position, m football.Move) (football.Position, football.Outcome) {
	t.Helper()
	next, outcome, err := p.Play(m)
	if err != nil {
		t.Fatalf("%v: %v: %v", p, m, err)
	}
	return next, outcome
}

// canScore tries every legal turn, and so shares no short cut with the bot.
func canScore(p football.Position) bool {
	keeper := p.Pawns(p.Turn().Other())[0]
	return slices.ContainsFunc(p.AppendMoves(nil), func(m football.Move) bool {
		to, _ := m.Kick()
		if p.Pitch().Kind(to) != football.Red || to == keeper {
			return false
		}
		_, outcome, _ := p.Play(m)
		return outcome.Goal && !outcome.OwnGoal
	})
}

func randomMove(p football.Position, random *rand.Rand) football.Move {
	if !p.NeedsLineUp() {
		moves := p.AppendMoves(nil)
		return moves[random.IntN(len(moves))]
	}
	keeper, outfield, kicksOff := p.LineUpFields()
	random.Shuffle(len(outfield), func(i, j int) { outfield[i], outfield[j] = outfield[j], outfield[i] })
	if kicksOff {
		outfield[slices.Index(outfield, p.Ball())], outfield[0] = outfield[0], p.Ball()
	}
	return football.NewLineUp(keeper[random.IntN(len(keeper))], [4]football.Field(outfield))
}

// A chooser is a bot or a random player.
type chooser func(football.Match) football.Move

func chooserOf(t testing.TB, p bot.Player) chooser {
	return func(m football.Match) football.Move { return must(p.Choose(t.Context(), m)) }
}

// playOut fails unless the match ends within 600 turns.
func playOut(t testing.TB, m football.Match, players [2]chooser) football.Match {
	t.Helper()
	for !m.Over() {
		var err error
		if m, _, err = m.Play(players[m.Position().Turn()](m)); err != nil || m.TurnsPlayed() > 600 {
			t.Fatalf("%v after %d turns: %v", m.Position(), m.TurnsPlayed(), err)
		}
	}
	return m
}

// openPitch draws the largest pitch, with every line and a goal of so many fields.
func openPitch(goalWidth int) *football.Pitch {
	const size = 21
	var rows []string
	for row := range size {
		marks, edge := make([]string, size), min(row, size-1-row)
		for column := range marks {
			switch aside := max(column-size/2, size/2-column); {
			case edge == 0 && aside <= goalWidth/2:
				marks[column] = "R"
			case edge == 0 || aside == size/2:
				marks[column] = "B"
			case edge == 1 && aside <= goalWidth/2:
				marks[column] = "Y"
			case row == size/2 && aside == 0:
				marks[column] = "W"
			default:
				marks[column] = "o"
			}
		}
		rows = append(rows, strings.Join(marks, "-"))
	}
	return must(football.ParsePitch(strings.Join(rows, "\n"+strings.Repeat("|X", size-1)+"|\n")))
}

// realPlay yields the matches in which a turn is due, as level 3 plays itself with one seed after another.
func realPlay(t testing.TB, options football.Options) iter.Seq[football.Match] {
	options.Turns = 20
	return func(yield func(football.Match) bool) {
		for seed := uint64(0); ; seed++ {
			choose := chooserOf(t, bot.Player{Level: 3, Seed: seed})
			for m := must(football.NewMatch(options)); !m.Over(); m, _, _ = m.Play(choose(m)) {
				if !m.Position().NeedsLineUp() && !yield(m) {
					return
				}
			}
		}
	}
}

func onPitch(name string) football.Options { return newMatch("pitch=" + name).Options() }
