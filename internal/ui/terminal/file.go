package terminal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/playfield/playfield/internal/play/record"
)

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
