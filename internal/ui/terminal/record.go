package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

// tagSpent holds the playing time so far, as in 4m30s.
const tagSpent = "Spent"

// resume goes on with a record's match, in which the players of the setup replace the record's.
func resume(r record.Record, setup Setup) (*Match, error) {
	replay, err := r.Replay()
	if err != nil {
		return nil, err
	}
	if replay.Result != record.Unfinished {
		return nil, errors.New(setup.Words.Text("error.match-over"))
	}
	m := &Match{
		game: replay.Game, view: view{rules: replay.Rules, state: replay.Start, moves: replay.Moves}, players: map[string]player{},
		date: record.CleanName(r.Get(record.TagDate)), seed: setup.Seed,
		realDice: replay.Game.Info().Dice && same(r.Get(record.TagDice), record.RealDice),
		rethrown: same(r.Get(record.TagRethrown), "yes"),
	}
	if start := replay.Start.Standing(); r.Get(record.TagPosition) != "" {
		m.origin = game.Origin{Position: start.Position, Score: start.Score}
	}
	if len(m.moves) > 0 {
		m.state = m.moves[len(m.moves)-1].After
	}
	// A roll that stands alone at the end waits for its move. Of several, some were withdrawn.
	if n := len(r.Steps); n == 1 || n > 1 && r.Steps[n-2].Move != "" {
		m.roll = r.Steps[n-1].Unplayed
	}
	if spent := r.Get(tagSpent); spent != "" {
		if m.spent, err = time.ParseDuration(record.Plain(spent)); err != nil || m.spent < 0 {
			return nil, errors.New(setup.Words.Text("terminal.error.spent", "tag", tagSpent))
		}
	}
	for _, seat := range m.rules.Seats {
		name, level := r.Player(seat)
		m.players[seat] = player{name, level}
	}
	named, others, err := m.readPlayers(setup)
	if err != nil {
		return nil, err
	}
	return m, m.sit(setup, named, others)
}

// Game returns the game that is played.
func (m *Match) Game() game.Game { return m.game }

func (m *Match) record() record.Record {
	var r record.Record
	r.Add(record.TagGame, m.name())
	r.Add(record.TagDate, m.date)
	for _, seat := range m.rules.Seats {
		who := cmp.Or(m.players[seat].name, "person")
		if m.isBot(seat) {
			who = fmt.Sprintf("bot:%d", m.players[seat].level)
		}
		r.Add(record.SeatTag(seat), who)
	}
	r.Add(record.TagOptions, m.rules.Options)
	r.Add(record.TagPosition, m.origin.Position)
	r.Add(record.TagScore, record.ScoreText(m.rules.Seats, m.origin.Score))
	r.Add(record.TagResult, m.result())
	for _, tag := range []struct {
		name, value string
		holds       bool
	}{
		{record.TagEnding, "time", m.outOfTime()},
		{record.TagEnding, "played", m.over() && !m.outOfTime()},
		{tagSpent, m.spent.Round(time.Second).String(), m.rules.Minutes > 0},
		{record.TagDice, record.RealDice, m.realDice},
		{record.TagRethrown, "yes", m.rethrown},
	} {
		if tag.holds {
			r.Add(tag.name, tag.value)
		}
	}
	r.Add(record.TagPitch, m.rules.Pitch)
	for _, move := range m.moves {
		r.Steps = append(r.Steps, record.Step{Move: move.Move, Comment: move.Seat})
	}
	if m.roll != 0 {
		r.Steps = append(r.Steps, record.Step{Unplayed: m.roll})
	}
	return r
}

func (m *Match) outOfTime() bool {
	return m.over() && m.rules.Minutes > 0 && m.spent >= m.rules.PlayingTime()
}

func (m *Match) result() string {
	winners, over := m.state.Winners()
	if !over {
		return record.Unfinished
	}
	return cmp.Or(strings.Join(winners, "+"), record.Draw)
}
