// Package terminal plays a match in a terminal or a pipe. docs/terminal.md is its manual.
package terminal

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/ui/words"
)

// maxBotMoves stops bots on their own that neither score nor run out of turns.
const maxBotMoves = 5000

// Config is the terminal that a match is played at.
type Config struct {
	In    io.Reader
	Out   io.Writer
	Words *words.Catalogue
	File  File
	// Size is set if the screen can be redrawn. Without it, output only ever grows.
	Size func() (columns, rows int)
	// Colour is set if Out shows colours.
	Colour bool
	// Echo repeats the input, for when no terminal does.
	Echo bool
	// Pace is how long a bot's move stays in view.
	Pace time.Duration
}

type session struct {
	Config
	*Match
	board board
	lines <-chan string

	// notes answer the last input, and marks go with them on the board.
	notes []string
	marks marks
	// page takes the board's place until the next input.
	page []string
	// doubted is a move that waits for a yes.
	doubted string
	// printed is the board that a pipe has last been given.
	printed string
	// waiting is set while a prompt stands, and closing for the last frame.
	waiting, closing bool
}

var errLeft = errors.New("the players have left")

// Play runs a match until it ends, the input ends or ctx does, and then saves it.
func Play(ctx context.Context, m *Match, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	board, err := newBoard(m.name(), &m.view, config.Words)
	if err != nil {
		return err
	}
	s := &session{Config: config, Match: m, board: board, lines: readLines(ctx, config.In)}
	s.open()
	for err == nil && ctx.Err() == nil && !m.over() {
		err = s.timed(ctx, s.step)
	}
	if errors.Is(err, errLeft) || ctx.Err() != nil {
		err = nil
	}
	return errors.Join(err, s.leave())
}

func (s *session) step(ctx context.Context) error {
	isBot := s.isBot(s.turn())
	if s.needsRoll() && !s.realDice && (isBot || !s.board.mayDecline()) {
		s.throw()
	}
	if isBot && !s.needsRoll() {
		return s.botMoves(ctx)
	}
	if s.File.path != "" {
		if err := s.File.save(s.Match); err != nil {
			s.tell("terminal.notSaved", "cause", s.cause(err))
		}
	}
	if err := s.board.loadChoices(); err != nil {
		return err
	}
	s.show(s.question())
	select {
	case line, open := <-s.lines:
		if !open {
			return errLeft
		}
		s.heard(line)
		return s.answer(ctx, line)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *session) botMoves(ctx context.Context) error {
	if len(s.people()) == 0 && len(s.moves) >= maxBotMoves {
		s.tell("terminal.endless", "count", len(s.moves))
		return errLeft
	}
	s.linger(ctx, s.Pace)
	bot := game.Bot{Level: s.players[s.turn()].level, Seed: s.chance(botStream, len(s.moves)).Uint64()}
	move, err := s.state.Suggest(ctx, bot, s.roll)
	if err != nil {
		return err
	}
	return s.move(ctx, move)
}

func (s *session) move(ctx context.Context, text string) error {
	move, err := s.play(text)
	if err != nil {
		return err
	}
	s.board.forget()
	if s.Size == nil {
		s.notes = append(s.notes, s.Words.Text("terminal.moved",
			"number", len(s.moves), "name", s.playerName(move.Seat), "move", move.Move, "remark", s.board.remark(move.Detail)))
	} else if move.Before.Standing().Needs != game.NeedsLineUp && len(s.people()) == 0 {
		s.notes = nil // Nobody's answer will clear them.
	}
	if move.Goal != "" {
		s.announceGoal(move)
		s.linger(ctx, 3*s.Pace)
	}
	return nil
}

// linger leaves the board in view, so that a move can be followed.
func (s *session) linger(ctx context.Context, pause time.Duration) {
	s.show(question{})
	if pause > 0 {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}
