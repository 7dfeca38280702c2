package terminal

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/record"
)

// Each use of chance has its own stream, so that a hint or a bot's level changes no roll.
const (
	lotStream = iota << 48
	rollStream
	botStream
)

// Match is a match at one terminal: all that its record holds.
type Match struct {
	view
	game    game.Game
	players map[string]player
	origin  game.Origin
	date    string

	// spent is the playing time so far, in a match by the clock.
	spent time.Duration

	seed     uint64
	realDice bool
	// withdrawn counts the rolls that were taken back, so that none comes again.
	withdrawn int
	rethrown  bool
}

func (m *Match) name() string { return m.game.Info().Name }

func (m *Match) over() bool {
	_, over := m.state.Winners()
	return over
}

func (m *Match) isBot(seat string) bool { return m.players[seat].level > 0 }

func (m *Match) people() []string { return slices.DeleteFunc(slices.Clone(m.rules.Seats), m.isBot) }

func (m *Match) needsRoll() bool { return m.game.Info().Dice && m.roll == 0 }

func (m *Match) chance(stream uint64, n int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], m.seed)
	binary.LittleEndian.PutUint64(key[8:], stream+uint64(n))
	return rand.New(rand.NewChaCha8(key))
}

func (m *Match) throw() { m.roll = 1 + m.chance(rollStream, len(m.moves)+m.withdrawn).IntN(dice.Faces) }

func (m *Match) play(text string) (record.Move, error) {
	after, played, err := m.state.Play(text)
	if err != nil {
		return record.Move{}, err
	}
	move := record.Move{Played: played, Seat: m.turn(), Before: m.state, After: after}
	m.state, m.moves, m.roll = after, append(m.moves, move), 0
	return move, nil
}

// undo goes back to the last choice that a person made, with the roll that it
// had. With a real die it goes back one entry, which may have been mistyped.
func (m *Match) undo() bool {
	if m.realDice && m.roll != 0 {
		m.roll = 0
		return true
	}
	for i, move := range slices.Backward(m.moves) {
		if !m.realDice && (m.isBot(move.Seat) || m.forced(move)) {
			continue
		}
		m.withdrawn += len(m.moves) - i
		m.rethrown = m.game.Info().Dice
		m.state, m.moves, m.roll = move.Before, m.moves[:i], move.Roll
		if m.realDice {
			m.roll = 0
		}
		return true
	}
	return false
}

func (m *Match) forced(move record.Move) bool {
	if move.Roll == 0 {
		return m.game.IsPass(move.Move)
	}
	moves, _ := move.Before.Moves(move.Roll)
	return len(moves) == 1
}
