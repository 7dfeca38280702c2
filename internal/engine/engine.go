// Package engine speaks the engine protocol: one line in, one line out.
// docs/engine.md gives the commands.
package engine

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// maxLine is far above any command, and above a go that lists a turn's moves.
const maxLine = 1 << 20

var errLongLine = fmt.Errorf("a line has at most %d bytes", maxLine)

// Run answers commands until quit or the end of the input.
func (e *Engine) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, maxLine+len("\r\n"))
	for {
		line, err := readLine(lines)
		if errors.Is(err, io.EOF) || strings.EqualFold(line, "quit") {
			return nil
		}
		var reply string
		if err == nil {
			reply, err = e.answer(ctx, line)
		} else if !errors.Is(err, errLongLine) {
			return err
		}
		if err != nil {
			reply = "error " + oneLine(err.Error())
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
	}
}

func readLine(lines *bufio.Reader) (string, error) {
	line, err := lines.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		return "", errLongLine
	}
	if len(line) > 0 {
		err = nil // The last line need not end in a newline.
	}
	return strings.TrimSpace(strings.TrimPrefix(string(line), "\uFEFF")), err
}

// oneLine keeps echoed input from breaking the reply or steering a terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}
