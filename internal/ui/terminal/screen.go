package terminal

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/encoding/unicode"

	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/words"
)

const (
	pipeColumns, pipeRows = 80, 24
	// promptRows are a blank row, the question and the answer, and one for Enter to go to.
	promptRows = 4
	// rowsUnderBoard are kept for notes, choices and the prompt.
	rowsUnderBoard = 7
	narrowestPanel = 24
	widestPanel    = 48
)

func (s *session) size() (columns, rows int) {
	if s.Size == nil {
		return pipeColumns, pipeRows
	}
	return s.Size()
}

// open scrolls what the screen held out of the way, where clearing would destroy it.
func (s *session) open() {
	if _, rows := s.size(); s.Size != nil {
		fmt.Fprint(s.Out, strings.Repeat("\n", rows))
	}
	if len(s.people()) > 0 {
		s.tell("terminal.welcome", "help", s.word("help"), "hint", s.word("hint"), "quit", s.word("quit"))
	}
}

func (s *session) close() {
	if s.Size == nil && s.waiting {
		fmt.Fprintln(s.Out)
	}
	s.closing = true
	s.show(question{})
}

func (s *session) echo(line string) {
	s.waiting = false
	if s.Echo && s.Size == nil {
		fmt.Fprintln(s.Out, ansi.Truncate(line, pipeColumns-len("> "), "…"))
	}
}

func (s *session) show(q question) {
	columns, rows := s.size()
	s.waiting = q.prompt != ""
	var asked []string
	if s.waiting {
		asked = append(choiceRows(q.choices, columns), wrap(columns, s.turnLine(q.prompt))...)
	}
	var text string
	if s.Size == nil {
		text = s.grow(asked)
	} else {
		text = s.redraw(asked, columns, rows)
	}
	if s.waiting {
		text += "> "
	}
	_, _ = io.WriteString(s.Out, text) // A broken pipe ends the session by its signal.
}

// grow gives a pipe what is new: the notes, and the board when it is wanted and has changed.
func (s *session) grow(asked []string) string {
	lines := s.told(pipeColumns)
	if s.waiting || s.Result != nil && !s.closing {
		if table := s.table(pipeColumns, pipeRows); strings.Join(table, "") != s.printed {
			s.printed, lines = strings.Join(table, ""), slices.Concat(lines, []string{""}, table, []string{""})
		}
	}
	s.notes = nil
	var text strings.Builder
	for _, line := range append(lines, asked...) {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// redraw writes over the last frame, since clearing it first would flicker.
func (s *session) redraw(asked []string, columns, rows int) string {
	top := s.table(columns, rows)
	if s.page != nil {
		top = wrap(columns, s.page...)
	}
	below := append(s.told(columns), asked...)
	if len(top)+len(below)+2 < rows {
		top = append(top, "")
	}
	text := ansi.CursorHomePosition
	for _, line := range append(top, below...) {
		text += ansi.EraseLineRight + line + "\n"
	}
	return text + ansi.EraseScreenBelow
}

// told leaves the last note of all whole, since it holds a command to copy.
func (s *session) told(columns int) []string {
	if last := len(s.notes) - 1; s.closing && last >= 0 {
		return append(wrap(columns, s.notes[:last]...), s.notes[last])
	}
	return wrap(columns, s.notes...)
}

// table is the board with the panel beside it, or under it if there is no room.
func (s *session) table(columns, rows int) []string {
	lines := s.board.draw(s.marks, s.waiting, room{rows - rowsUnderBoard, s.Colour})
	width := lipgloss.Width(strings.Join(lines, "\n")) + 2
	if columns-width < narrowestPanel {
		return append(lines, s.panel(columns, 0)...)
	}
	for i, line := range s.panel(min(columns-width, widestPanel), len(lines)) {
		if i == len(lines) {
			lines = append(lines, "")
		}
		lines[i] = words.Pad(lines[i], width) + line
	}
	return lines
}

// choiceRows numbers the choices, in two columns if there are many.
func choiceRows(choices []string, columns int) []string {
	const mostRows = 4
	rows := make([]string, min(len(choices), mostRows))
	width := columns / max(1, (len(choices)+mostRows-1)/mostRows)
	for i, choice := range choices {
		number := tonePaints[offered].style().Render(fmt.Sprintf(" %d ", i+1))
		rows[i%mostRows] = words.Pad(rows[i%mostRows], i/mostRows*width) + ansi.Truncate(number+" "+choice, width-1, "…")
	}
	return rows
}

func wrap(columns int, paragraphs ...string) (lines []string) {
	for _, paragraph := range paragraphs {
		lines = append(lines, strings.Split(lipgloss.Wrap(paragraph, columns, ""), "\n")...)
	}
	return lines
}

// maxLine holds any path. The rest of a longer line is dropped.
const maxLine = 4096

// readLines gives what is typed, safe to print, and closes the channel at the end of input.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(in, maxLine)
		// No UTF-8 begins so, and the byte order marks of UTF-16 do.
		if first, err := reader.Peek(1); err == nil && first[0] >= 0xFE {
			reader = bufio.NewReaderSize(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(reader), maxLine)
		}
		for {
			start, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			line := record.CleanName(strings.ToValidUTF8(string(start), "?"))
			for more {
				_, more, _ = reader.ReadLine()
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
