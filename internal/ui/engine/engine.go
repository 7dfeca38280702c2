// Package engine speaks the engine protocol: one line in, one line out.
// docs/bots/engine.md gives the commands.
package engine

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/playfield/playfield/internal/game"
)

// maxLine is far above any command, and above a go that lists a turn's moves.
const maxLine = 1 << 20

// maxError is in characters, and above any message that echoes only a word.
const maxError = 400

var errLongLine = fmt.Errorf("a line has at most %d bytes", maxLine)

// Engine holds one match.
type Engine struct {
	Version string
	// ReadFile reads a pitch that an option names.
	ReadFile func(name string) (string, error)

	state game.State
}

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
	started, tooLong := len(line) > 0, len(bytes.TrimRight(line, "\r\n")) > maxLine
	for errors.Is(err, bufio.ErrBufferFull) {
		tooLong = true
		_, err = lines.ReadSlice('\n')
	}
	// The last line need not end in a newline, but one cut short by a fault is no command.
	if err != nil && (!started || !errors.Is(err, io.EOF)) {
		return "", err
	}
	if tooLong {
		return "", errLongLine
	}
	return strings.TrimSpace(strings.TrimPrefix(string(line), "\uFEFF")), nil
}

// oneLine keeps echoed input from breaking the reply, flooding it or steering a
// terminal. It shortens the middle, since the cause may follow the echo.
func oneLine(text string) string {
	if runes := []rune(text); len(runes) > maxError {
		text = string(runes[:maxError/2]) + "…" + string(runes[len(runes)-maxError/2:])
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}
