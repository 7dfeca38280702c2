package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// The errors that callers act on.
var (
	ErrNotFound   = errors.New("no such match")
	ErrConflict   = errors.New("the log has moved on")
	ErrFull       = errors.New("the disk with the data folder is full; free some space")
	ErrUnwritable = errors.New("the data folder cannot be written to; check its permissions and its disk")
	errDamaged    = errors.New("the file is damaged or is not a database")
	errClosed     = errors.New("the database is closed")
)

// explain puts a cause that a person can act on in front of the system's own words.
func explain(err error) error {
	if errors.Is(err, ErrFull) || errors.Is(err, ErrUnwritable) || errors.Is(err, errDamaged) {
		return err
	}
	var code int
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		code = failure.Code()
	}
	const primary = 0xff
	switch kind := code & primary; {
	case kind == codes.SQLITE_FULL, code == codes.SQLITE_IOERR_SHMSIZE, errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("%w (%w)", ErrFull, err)
	case kind == codes.SQLITE_READONLY, kind == codes.SQLITE_CANTOPEN, kind == codes.SQLITE_IOERR,
		errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%w (%w)", ErrUnwritable, err)
	case kind == codes.SQLITE_NOTADB, kind == codes.SQLITE_CORRUPT:
		return fmt.Errorf("%w (%w)", errDamaged, err)
	}
	return err
}
