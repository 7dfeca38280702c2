package terminal

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/play/record"
)

func (s *session) saveAs(_ context.Context, path string) error {
	var err error
	if path = strings.Trim(path, `"'“”`); path == "" {
		err = s.File.save(s.Match)
	} else {
		err = s.File.SaveAs(expandHome(path), s.Match)
	}
	if err != nil {
		s.tell("terminal.notSaved", "cause", s.cause(err))
	} else {
		s.tell("terminal.saved", "file", record.CleanName(s.File.path))
	}
	return nil
}

// expandHome does what a shell would have done.
func expandHome(path string) string {
	rest, atHome := strings.CutPrefix(path, "~/")
	if home, err := os.UserHomeDir(); atHome && err == nil {
		return filepath.Join(home, rest)
	}
	return path
}

func (s *session) cause(err error) string {
	if errors.Is(err, fs.ErrExist) {
		return s.Words.Text("terminal.error.exists")
	}
	return record.CleanName(err.Error())
}

// leave saves whatever there is to lose. If no file can be written, the record is printed.
func (s *session) leave() error {
	s.page, s.marks = nil, nil
	s.board.forget()
	if s.Result != nil && s.Size == nil {
		s.show(question{}) // The last move comes before the final board, and the result after it.
	}
	if s.Result != nil {
		s.notes = append(s.notes, bold.Render(s.resultText()))
	}
	var err error
	if len(s.Line) > 0 || s.File.path != "" {
		err = s.File.save(s.Match)
	}
	switch path := record.CleanName(s.File.path); {
	case err != nil:
		s.tell("terminal.notSaved", "cause", s.cause(err))
	case path != "" && s.Result != nil:
		s.tell("terminal.left.over", "command", "playfield review "+quoted(path))
	case path != "":
		s.tell("terminal.left", "command", "playfield play --resume "+quoted(path))
	}
	s.close()
	if err != nil {
		fmt.Fprint(s.Out, "\n", s.record())
	}
	return err
}

var plainPath = regexp.MustCompile(`^[\pL\pN_./\\:][\pL\pN_./\\:-]*$`)

// quoted makes a path fit to paste into a shell.
func quoted(path string) string {
	switch {
	case plainPath.MatchString(path):
		return path
	case strings.ContainsAny(path, "$`!"):
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return strconv.Quote(path)
}
