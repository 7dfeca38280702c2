package store

import (
	"os"
	"strconv"
	"testing"
	"testing/synctest"
)

func TestTheWALStartsOverWhileAppendsGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		s := openAt(t, path)
		var log []string
		walAfterARound := func() int64 {
			for range appendsPerCheckpoint {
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
