package sqlstore

import (
	"database/sql"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
)

func TestTheWALStartsOverWhileAppendsGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		s := openAt(t, path)
		var log []string
		walAfterARound := func() int64 {
			for range 1000 {
				log = append(log, strconv.Itoa(len(log)))
				must(t, s.Append(change("m", len(log)-1, log[len(log)-1])))
			}
			synctest.Wait()
			wal, err := os.Stat(path + "-wal")
			must(t, err)
			return wal.Size()
		}
		if first, second := walAfterARound(), walAfterARound(); second > first*5/4 {
			t.Errorf("the WAL has grown from %d to %d bytes", first, second)
		}
		wantLog(t, s, "m", log...)
	})
}

func TestTheWALShrinksAfterALongRead(t *testing.T) {
	const megabyte = 1 << 20
	path := newPath(t)
	s := openAt(t, path)
	must(t, s.Append(change("m", 0, "first")))
	reading, err := s.reader.BeginTx(t.Context(), &sql.TxOptions{ReadOnly: true})
	must(t, err)
	must(t, reading.QueryRow(`SELECT count(*) FROM events`).Scan(new(int)))
	must(t, s.Append(change("m", 1, strings.Repeat("x", 40*megabyte))))
	must(t, reading.Rollback())
	// The first of these is followed by a checkpoint, and the second starts the WAL over.
	must(t, s.Append(change("m", 2, "next")))
	must(t, s.Append(change("m", 3, "last")))
	wal, err := os.Stat(path + "-wal")
	must(t, err)
	if wal.Size() > 32*megabyte {
		t.Errorf("the WAL has %d bytes", wal.Size())
	}
}
