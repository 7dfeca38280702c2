package sqlstore

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// The errors that callers act on.
var (
	ErrFull       = errors.New("the disk with the data folder is full; free some space")
	ErrUnwritable = errors.New("the data folder cannot be written to; check its permissions and its disk")
	ErrDamaged    = errors.New("the file is damaged or is not a database")
	ErrNotEmpty   = errors.New("it is not empty")

	errLocked = fmt.Errorf("%w: another program has locked it", matchlog.ErrUnavailable)
	errClosed = errors.New("the database is closed")
)

// explain puts a cause that a person can act on in front of the system's own words.
func explain(err error) error {
	if err == nil || errors.Is(err, ErrFull) || errors.Is(err, ErrUnwritable) || errors.Is(err, matchlog.ErrUnavailable) || errors.Is(err, ErrDamaged) {
		return err
	}
	if cause := postgresCause(err); cause != nil {
		return fmt.Errorf("%w (%w)", cause, err)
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
	case kind == codes.SQLITE_BUSY:
		return fmt.Errorf("%w (%w)", errLocked, err)
	case kind == codes.SQLITE_NOTADB, kind == codes.SQLITE_CORRUPT:
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}

func postgresCause(err error) error {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		const diskFull, readOnly, idleTooLong = "53100", "25006", "25P03"
		if failure.Code == diskFull {
			return ErrFull
		}
		// The classes are connection, rollback, resources and shutdown. A standby is read-only until it is promoted.
		for _, passing := range []string{"08", "40", "53", "57", readOnly, idleTooLong} {
			if strings.HasPrefix(failure.Code, passing) {
				return matchlog.ErrUnavailable
			}
		}
		return nil
	}
	_, refused := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[*net.OpError](err)
	if refused || broken || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, driver.ErrBadConn) ||
		errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, context.DeadlineExceeded) {
		return matchlog.ErrUnavailable
	}
	return nil
}
