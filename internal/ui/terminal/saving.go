package terminal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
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

// File is where a match is saved. It replaces nothing but what it wrote itself.
// The zero File takes a new name in the current folder when it is first needed.
type File struct {
	path string
	// written is what the file must still hold to be ours.
	written string
}

// Open reads a record to go on with. The match is saved in the same file only
// if that would lose nothing, such as comments or the proof of a site's dice.
func Open(path string, setup Setup) (*Match, File, error) {
	saved, err := readUpTo(path, record.MaxSize+1)
	if err != nil {
		return nil, File{}, err
	}
	r, err := record.Parse(bytes.NewReader(saved))
	if err != nil {
		return nil, File{}, err
	}
	asSaved, err := resume(r, Setup{Words: setup.Words})
	if err != nil {
		return nil, File{}, err
	}
	var file File
	if own := asSaved.record(); own.String() == string(saved) || withShortComments(own).String() == string(saved) {
		file = File{path, string(saved)}
	}
	m, err := resume(r, setup)
	return m, file, err
}

// withShortComments gives a record as older versions saved it, with only the seat beside each move.
func withShortComments(r record.Record) record.Record {
	for i := range r.Steps {
		r.Steps[i].Comment, _, _ = strings.Cut(r.Steps[i].Comment, ",")
	}
	return r
}

// SaveAs moves on to a file that does not exist yet. The one used so far is no obstacle.
func (f *File) SaveAs(path string, m *Match) error {
	if f.path != "" && filepath.Clean(path) == filepath.Clean(f.path) {
		return f.save(m)
	}
	text := m.record().String()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := fill(file, text); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	*f = File{path, text}
	return nil
}

func (f *File) save(m *Match) error {
	if held, err := readUpTo(f.path, len(f.written)+1); err == nil && string(held) == f.written {
		return f.replace(m.record().String())
	}
	for number := 1; ; number++ {
		var fresh File
		if err := fresh.SaveAs(fmt.Sprintf("%s-%d.txt", m.Setup.Game, number), m); err == nil {
			*f = fresh
			return nil
		} else if !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

// replace writes beside the file and renames, so that a crash leaves the old record or the new.
func (f *File) replace(text string) error {
	if text == f.written {
		return nil
	}
	path, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	next, err := os.CreateTemp(filepath.Dir(path), ".playfield-*")
	if err != nil {
		return err
	}
	defer os.Remove(next.Name())
	if err := errors.Join(fill(next, text), os.Chmod(next.Name(), info.Mode())); err != nil {
		return err
	}
	if err := os.Rename(next.Name(), path); err != nil {
		return err
	}
	f.written = text
	return nil
}

func fill(file *os.File, text string) error {
	_, err := file.WriteString(text)
	return errors.Join(err, file.Sync(), file.Close())
}

func readUpTo(path string, size int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(size)))
}
