// Package terminal plays a match in a terminal or a pipe. docs/players/terminal.md is its manual.
package terminal

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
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
	// unconfirmed is a move that waits for a yes.
	unconfirmed string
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
	board, err := newBoard(m.Local, config.Words)
	if err != nil {
		return err
	}
	s := &session{Config: config, Match: m, board: board, lines: readLines(ctx, config.In)}
	s.open()
	if m.differs != nil {
		s.notes = append(s.notes, record.CleanName(s.Words.Explain(m.differs).Error()))
	}
	for m.changedAt = time.Now(); err == nil && ctx.Err() == nil && m.Result == nil; {
		err = s.stepInTime(ctx)
	}
	if errors.Is(err, errLeft) || ctx.Err() != nil {
		err = nil
	}
	return errors.Join(err, s.leave())
}

// stepInTime cuts a step short when the playing time is spent, and ends the match.
func (s *session) stepInTime(ctx context.Context) (err error) {
	if clock := s.referee().Clock(); clock != nil && clock.Running {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, clock.Left())
		defer cancel()
	}
	if ctx.Err() == nil {
		err = s.step(ctx)
	}
	if e, due, err := s.referee().Due(); due {
		if err = s.add(e, err); err == nil {
			s.tell("result." + string(s.Result.Reason))
		}
		return err
	}
	return err
}

func (s *session) step(ctx context.Context) error {
	isBot := s.isBot(s.Standing.Turn)
	if s.needsRoll() && !s.Setup.RealDice && (isBot || !s.board.mayDecline()) {
		if err := s.throw(); err != nil {
			return err
		}
	}
	if level, due := s.referee().BotToAct(); due {
		return s.botMoves(ctx, level)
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
		s.echo(line)
		return s.answer(ctx, line)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *session) botMoves(ctx context.Context, level int) error {
	if len(s.people()) == 0 && len(s.Line) >= maxBotMoves {
		s.tell("terminal.endless", "count", len(s.Line))
		return errLeft
	}
	s.pause(ctx, s.Pace)
	bot := game.Bot{Level: level, Seed: chance(s.seed, botStream, len(s.Line)).Uint64()}
	move, err := s.Current.Suggest(ctx, bot, s.Roll)
	if err != nil {
		return err
	}
	return s.move(ctx, move)
}

func (s *session) move(ctx context.Context, text string) error {
	if err := s.play(text); err != nil {
		return err
	}
	move := s.Line[len(s.Line)-1]
	s.board.forget()
	if s.Size == nil {
		s.notes = append(s.notes, s.Words.Text("terminal.moved",
			"number", len(s.Line), "name", s.playerName(move.Seat), "move", move.Move, "remark", s.board.remark(move.Detail)))
	} else if move.Before.Standing().Needs != game.NeedsLineUp && len(s.people()) == 0 {
		s.notes = nil // Notes are cleared on input, and a match between bots has none.
	}
	if move.Goal != "" {
		s.announceGoal(move)
		s.pause(ctx, 3*s.Pace)
	}
	return nil
}

// pause leaves the board in view, so that a move can be followed.
func (s *session) pause(ctx context.Context, wait time.Duration) {
	s.show(question{})
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}
