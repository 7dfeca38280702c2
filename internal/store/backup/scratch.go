package backup

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const scratchPrefix, lockName = ".playfield-partial-", "lock"

// scratch is a private folder for half-made files. Its lock ends with the process, so the next run can tell what a killed one has left.
type scratch struct {
	folder string
	lock   *flock.Flock
}

func newScratch(parent string) (scratch, error) {
	removeAbandoned(parent)
	folder, err := os.MkdirTemp(parent, scratchPrefix)
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // The wrapping names the temporary folder.
	}
	if err != nil {
		return scratch{}, err
	}
	s := scratchAt(folder)
	_ = s.lock.Lock() // On a file system without locks, no other run can take it either.
	return s, nil
}

func scratchAt(folder string) scratch {
	return scratch{folder, flock.New(filepath.Join(folder, lockName))}
}

func (s scratch) file(name string) string { return filepath.Join(s.folder, name) }

// remove leaves what it cannot delete to the next run.
func (s scratch) remove() { _, _ = s.lock.Unlock(), os.RemoveAll(s.folder) }

func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent) // The caller's next step reports it.
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		s := scratchAt(filepath.Join(parent, entry.Name()))
		// One that holds only its lock may be about to take it.
		if files, _ := os.ReadDir(s.folder); len(files) > 1 {
			if free, _ := s.lock.TryLock(); free {
				s.remove()
			}
		}
	}
}
