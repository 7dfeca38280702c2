package terminal

import (
	"encoding/binary"
	"encoding/json"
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
	game    game.Game
	rules   game.Rules
	players map[string]player
	origin  game.Origin
	date    string

	state game.State
	moves []record.Move
	// asked has the state's last choices, since every frame wants them and a line-up's take a search.
	asked askedChoices
	// roll waits for its move, or is 0.
	roll int
	// spent is the playing time so far, in a match by the clock.
	spent time.Duration

	seed     uint64
	realDice bool
	// withdrawn counts the rolls that were taken back, so that none comes again.
	withdrawn int
	rethrown  bool
}

func (m *Match) name() string { return m.game.Info().Name }

func (m *Match) turn() string { return m.state.Standing().Turn }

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

func (m *Match) goTo(state game.State) { m.state, m.asked = state, askedChoices{} }

type askedChoices struct {
	roll    int
	begun   string
	choices any
}

// choicesAfter gives what may follow a turn that is half made, or with "" begin one.
func (m *Match) choicesAfter(begun string) (any, error) {
	if m.asked.choices == nil || m.asked.roll != m.roll || m.asked.begun != begun {
		choices, err := m.state.Choices(m.roll, begun)
		if err != nil {
			return nil, err
		}
		m.asked = askedChoices{m.roll, begun, choices}
	}
	return m.asked.choices, nil
}

func (m *Match) play(text string) (record.Move, error) {
	after, played, err := m.state.Play(text)
	if err != nil {
		return record.Move{}, err
	}
	move := record.Move{Played: played, Seat: m.turn(), Before: m.state, After: after}
	m.goTo(after)
	m.moves, m.roll = append(m.moves, move), 0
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
		if !m.realDice && (m.isBot(move.Seat) || forced(move)) {
			continue
		}
		m.withdrawn += len(m.moves) - i
		m.rethrown = m.game.Info().Dice
		m.goTo(move.Before)
		m.moves, m.roll = m.moves[:i], move.Roll
		if m.realDice {
			m.roll = 0
		}
		return true
	}
	return false
}

func forced(move record.Move) bool {
	if move.Roll == 0 {
		return game.Pass(move.Move)
	}
	moves, _ := move.Before.Moves(move.Roll)
	return len(moves) == 1
}

// decoded reads what a game has prepared for its page, so that the terminal is told what the site is told.
func decoded[T any](prepared any) (value T) {
	text, _ := json.Marshal(prepared)
	_ = json.Unmarshal(text, &value)
	return value
}
