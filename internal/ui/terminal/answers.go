package terminal

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/record"
)

var errUnread = errors.New("neither a move nor a command")

func (s *session) question() question {
	switch {
	case s.page != nil:
		return question{prompt: s.Words.Text("terminal.prompt.back")}
	case s.unconfirmed != "":
		return question{prompt: s.Words.Text("terminal.prompt.sure", "yes", s.word("yes"))}
	case s.needsRoll() && s.Setup.RealDice && s.board.mayDecline() && !s.isBot(s.Standing.Turn):
		return question{prompt: s.Words.Text("terminal.prompt.throwOrStop")}
	case s.needsRoll() && s.Setup.RealDice:
		return question{prompt: s.Words.Text("terminal.prompt.throw")}
	}
	return s.board.ask()
}

// answer acts on a line of input. Only what ends the session is an error.
func (s *session) answer(ctx context.Context, line string) error {
	paged, unconfirmed := s.page != nil, s.unconfirmed
	s.notes, s.marks, s.page, s.unconfirmed = nil, nil, nil, ""
	first, rest, _ := strings.Cut(line, " ")
	for _, c := range commands {
		if s.means(first, c.name) {
			return c.run(s, ctx, rest)
		}
	}
	typed := strings.TrimSpace(record.Plain(line))
	switch {
	case unconfirmed != "" && (s.means(typed, "yes") || same(typed, s.Words.Text("ask.yes"))):
		return s.move(ctx, unconfirmed)
	case unconfirmed != "" && (typed == "" || s.means(typed, "no")), paged && typed == "":
		return nil
	case s.needsRoll() && s.Setup.RealDice && (typed != "stop" || s.isBot(s.Standing.Turn)):
		return s.enterRoll(typed)
	}
	switch read := s.board.read(typed); {
	case read.err != nil:
		s.refuse(read.err)
	case read.note != "":
		s.notes = append(s.notes, read.note)
	case read.roll:
		return s.throw()
	case read.move != "":
		return s.try(ctx, read.move)
	}
	return nil
}

func (s *session) enterRoll(typed string) error {
	if roll, err := strconv.Atoi(typed); err == nil && roll >= 1 && roll <= dice.Faces {
		return s.setRoll(roll)
	}
	s.tell("terminal.badRoll")
	return nil
}

// try plays a person's move. On a screen, one that looks like a slip is asked about first.
func (s *session) try(ctx context.Context, move string) error {
	foreseen, err := game.Foresee(s.Current, move)
	ownGoal := slices.Contains(s.Setup.Seats, foreseen.Goal) && foreseen.Goal != s.Standing.Turn
	switch {
	case err != nil:
		s.refuse(err)
	case foreseen.Illegal != nil:
		s.refuse(foreseen.Illegal)
	case s.Size != nil && ownGoal:
		s.unconfirmed, s.marks = move, s.board.route(move, foreseen.Detail)
		s.tell("football.ownGoal.question")
		s.tell("football.ownGoal.detail")
	case s.Size != nil && foreseen.Caution != nil:
		s.unconfirmed, s.marks = move, s.board.route(foreseen.Caution.Move, foreseen.Caution.Detail).in(alarming)
		s.tell("football.prompt.concedes")
	default:
		return s.move(ctx, move)
	}
	return nil
}

func (s *session) refuse(err error) {
	illegal, broken := errors.AsType[*game.Illegal](err)
	if !broken {
		s.tell("terminal.unread", "help", s.word("help"))
		return
	}
	key := "terminal.illegal"
	if illegal.At != "" {
		key = "terminal.illegal.at"
	}
	if illegal.At != "" && s.Size != nil {
		s.marks = marks{pointOf(illegal.At): {"!", alarming}}
	}
	s.tell(key, "field", illegal.At, "reason", s.Words.Text(s.Setup.Game+".reason."+illegal.Reason),
		"rule", s.Words.Text("rules.number", "number", illegal.Rule))
}

// word is a command in the players' language.
func (s *session) word(command string) string { return s.Words.Text("terminal.command." + command) }

var shortCommands = map[string]string{
	"?": "help", "h": "hint", "u": "undo", "q": "quit", "exit": "quit", "rules": "rule", "y": "yes", "n": "no",
}

// means takes the English word in every language, so that a script runs anywhere.
func (s *session) means(typed, command string) bool {
	return same(typed, command) || same(typed, s.word(command)) || shortCommands[record.Plain(typed)] == command
}
