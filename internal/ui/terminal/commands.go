package terminal

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/ui/words"
)

type command struct {
	name string
	run  func(s *session, ctx context.Context, argument string) error
}

var commands []command

// The list is made here because help, which is in it, reads it.
func init() {
	commands = []command{
		{"hint", (*session).hint},
		{"danger", (*session).showDanger},
		{"undo", (*session).takeBack},
		{"moves", (*session).listMoves},
		{"rule", (*session).showRule},
		{"save", (*session).saveAs},
		{"help", (*session).help},
		{"quit", func(*session, context.Context, string) error { return errLeft }},
	}
}

func (s *session) hint(ctx context.Context, _ string) error {
	if s.needsRoll() {
		s.tell("aeroplane.explain.rollFirst")
		return nil
	}
	hint, err := review.Advise(ctx, s.Current, s.Roll)
	if err != nil {
		return err
	}
	s.board.forget()
	s.marks = s.board.route(hint.Move, hint.Detail)
	s.tell("terminal.hint", "move", hint.Move, "reason", s.Words.Reason(s.Setup.Game, hint.Reason))
	return nil
}

func (s *session) showDanger(context.Context, string) error {
	s.board.forget()
	if s.marks, s.notes = s.board.danger(s.Current.Danger(s.Standing.Turn)); len(s.notes) == 0 {
		s.tell("terminal.danger.none")
	}
	return nil
}

func (s *session) takeBack(context.Context, string) error {
	switch {
	case s.board.forget():
	case s.undo():
		s.tell("terminal.tookBack")
	default:
		s.tell("error.nothing-to-take-back")
	}
	return nil
}

func (s *session) listMoves(context.Context, string) error {
	var rows [][]string
	for i, move := range s.Line {
		rows = append(rows, []string{fmt.Sprintf("%3d.", i+1), s.playerName(move.Seat), move.Move, s.board.remark(move.Detail)})
	}
	if s.Size != nil {
		_, height := s.Size()
		rows = rows[max(0, len(rows)-max(1, height-promptRows)):]
	}
	if len(rows) == 0 {
		s.tell("match.noMoves")
		return nil
	}
	s.showPage(words.Columns(rows)...)
	return nil
}

// showRule gives the rule of that number, or else the titles of all.
func (s *session) showRule(_ context.Context, argument string) error {
	key := func(number int, part string) string { return fmt.Sprintf("%s.rule.%d.%s", s.Setup.Game, number, part) }
	title := func(number int) string { return fmt.Sprintf("%2d. %s", number, s.Words.Text(key(number, "title"))) }
	number, _ := strconv.Atoi(record.Plain(argument))
	if !s.Words.Has(key(number, "title")) {
		var titles []string
		for number := 1; s.Words.Has(key(number, "title")); number++ {
			titles = append(titles, title(number))
		}
		s.showPage(append([]string{s.Words.Text(s.Setup.Game + ".goal")}, titles...)...)
		return nil
	}
	page := []string{bold.Render(strings.TrimSpace(title(number)))}
	for _, part := range []string{"printed", "ruling"} {
		if s.Words.Has(key(number, part)) {
			page = append(page, "", faint.Render(s.Words.Text("rules."+part)), s.Words.Text(key(number, part)))
		}
	}
	s.showPage(page...)
	return nil
}

func (s *session) help(context.Context, string) error {
	var examples, known [][]string
	for line := range strings.Lines(s.Words.Text("terminal." + s.Setup.Game + ".help")) {
		typed, meaning, _ := strings.Cut(strings.TrimSpace(line), "\t")
		examples = append(examples, []string{bold.Render(typed), meaning})
	}
	for _, c := range commands {
		known = append(known, []string{bold.Render(s.word(c.name)), s.Words.Text("terminal.help." + c.name)})
	}
	rows := append(append(examples, nil), known...)
	s.showPage(append(words.Columns(rows), "", s.board.legend())...)
	return nil
}

// showPage shows a page. A pipe just takes its lines.
func (s *session) showPage(lines ...string) {
	if s.Size == nil {
		s.notes = lines
	} else {
		s.page = lines
	}
}
