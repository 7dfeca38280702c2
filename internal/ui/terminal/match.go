package terminal

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

// Each use of chance has its own stream, so that a hint or a bot's level changes no roll.
const (
	lotStream = iota << 48
	rollStream
	botStream
)

func chance(seed, stream uint64, n int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], stream+uint64(n))
	return rand.New(rand.NewChaCha8(key))
}

// Match is a local match with the terminal's seeded dice and its wall clock.
type Match struct {
	*match.Local
	date string
	seed uint64
	// differs says how the result in the record that was resumed differs from what its moves give.
	differs error
	// changedAt is when the last event was added or play began. It is zero before that.
	changedAt time.Time
}

func (m *Match) referee() match.Referee {
	if m.changedAt.IsZero() {
		return m.Referee(0)
	}
	return m.Referee(time.Since(m.changedAt))
}

func (m *Match) add(e match.Event, err error) error {
	if err != nil {
		return err
	}
	m.changedAt = time.Now()
	return m.Add(e)
}

func (m *Match) record() record.Record {
	return m.referee().Record(m.Events, match.Labels{Date: m.date})
}

func (m *Match) isBot(seat string) bool { return m.Seats.Named(seat).BotPlays() }

func (m *Match) people() []string { return slices.DeleteFunc(slices.Clone(m.Setup.Seats), m.isBot) }

func (m *Match) needsRoll() bool { return m.Needs() == game.NeedsRoll }

// throw counts the moves that were taken back too, so that none of their rolls comes again.
func (m *Match) throw() error {
	moves := 0
	for i := range m.Events {
		if m.Events[i].Type == match.Moved {
			moves++
		}
	}
	return m.setRoll(1 + chance(m.seed, rollStream, moves).IntN(dice.Faces))
}

// setRoll withdraws the roll if given 0.
func (m *Match) setRoll(roll int) error { return m.add(m.referee().Throw(roll), nil) }

func (m *Match) play(move string) error {
	if !m.InTurn().BotPlays() {
		return m.add(m.referee().Decide(match.LocalPlayer, match.Action{Seq: m.Seq, Action: match.Move, Move: move}))
	}
	e, err := m.referee().Play(move)
	return m.add(m.ByBot(e), err)
}

// undo goes back to the last choice that a person made, with the roll that it
// had. With a real die it goes back one entry, which may have been mistyped.
func (m *Match) undo() bool {
	takeBack := func() bool { return m.add(m.referee().TakeBack(match.LocalPlayer)) == nil }
	if m.Setup.RealDice {
		return (m.Roll != 0 || takeBack()) && m.setRoll(0) == nil
	}
	for i, move := range slices.Backward(m.Line) {
		if m.isBot(move.Seat) || m.forced(move) {
			continue
		}
		undone := false
		for len(m.Line) > i && takeBack() {
			undone = true
		}
		return undone
	}
	return false
}

func (m *Match) forced(move match.PlayedMove) bool {
	if move.Roll == 0 {
		return m.Game.IsPass(move.Move)
	}
	moves, _ := move.Before.Moves(move.Roll)
	return len(moves) == 1
}
