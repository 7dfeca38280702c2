// Package store_test is the suite that every implementation of table.Log must pass.
package store_test

import (
	"context"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/store/memory"
	"github.com/playfield/playfield/internal/store/postgrestest"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

var postgres *postgrestest.Cluster

func TestMain(m *testing.M) {
	m.Run()
	if postgres != nil {
		postgres.Close()
	}
}

// onAll gives a test a function that opens the same new log each time.
func onAll(t *testing.T, test func(t *testing.T, open func() table.Log)) {
	inSQL := func(t *testing.T, open func(context.Context, string) (*sqlstore.Store, error), place string) {
		test(t, func() table.Log {
			s, err := open(t.Context(), place)
			check.NoError(t, err)
			t.Cleanup(func() { _ = s.Close() })
			return s
		})
	}
	t.Run("memory", func(t *testing.T) {
		log := new(memory.Log)
		test(t, func() table.Log { return log })
	})
	t.Run("sqlite", func(t *testing.T) { inSQL(t, sqlstore.Open, filepath.Join(t.TempDir(), "test.db")) })
	t.Run("postgres", func(t *testing.T) {
		if postgres == nil {
			postgres = postgrestest.Start(t)
		}
		inSQL(t, sqlstore.OpenPostgres, postgres.NewDatabase(t))
	})
}

func change(match string, after int, bodies ...string) matchlog.Change {
	c := matchlog.Change{Match: match, After: after, Summary: matchlog.Summary{Status: "playing"}}
	for _, body := range bodies {
		c.Entries = append(c.Entries, matchlog.Entry{Body: []byte(body)})
	}
	return c
}

func wantLog(t *testing.T, log table.Log, match string, want ...string) {
	t.Helper()
	_, entries, err := log.Read(t.Context(), match, 0)
	check.NoError(t, err)
	check.Equal(t, "the log of "+match, entries, change(match, 0, want...).Entries)
}

func wantNoMatch(t *testing.T, log table.Log, match string) {
	t.Helper()
	_, _, err := log.Read(t.Context(), match, 0)
	check.Equal(t, "reading "+match, err, matchlog.ErrNotFound)
}

func TestReadGivesWhatWasAppended(t *testing.T) {
	onAll(t, func(t *testing.T, open func() table.Log) {
		log := open()
		first, second := change("m", 0, "one", "two"), change("m", 2)
		first.Header = matchlog.Header{Format: 1, Secret: "hush", Code: "123"}
		second.Entries = []matchlog.Entry{{Player: "ada", ActionID: "a\x00'1", Body: []byte("Żółć 飞行棋")}}
		check.NoError(t, log.Append(first))
		check.NoError(t, log.Append(second))

		_, all, err := log.Read(t.Context(), "m", 0)
		check.NoError(t, err)
		check.Equal(t, "the log", all, append(first.Entries, second.Entries...))
		header, entries, err := log.Read(t.Context(), "m", 2)
		check.Equal(t, "after seq 2", []any{header, entries, err}, []any{first.Header, second.Entries, nil})
		header, entries, err = log.Read(t.Context(), "m", 3)
		check.Equal(t, "at the end", []any{header, len(entries), err}, []any{first.Header, 0, nil})
		wantNoMatch(t, log, "other")
		_, _, err = log.Read(t.Context(), "m", 4)
		check.Equal(t, "past the end", err, matchlog.ErrRewound)
	})
}

func TestAConflictWritesNothing(t *testing.T) {
	onAll(t, func(t *testing.T, open func() table.Log) {
		log := open()
		first, sameCode := change("m", 0, "one", "two"), change("n", 0, "x")
		first.Header.Code, sameCode.Header.Code = "123", "123"
		check.NoError(t, log.Append(first))
		for _, late := range []matchlog.Change{change("m", 0, "x"), change("m", 1, "x"), change("m", 3, "x"), change("n", 1, "x"), sameCode} {
			check.Equal(t, "appending", log.Append(late), matchlog.ErrConflict)
		}
		wantLog(t, log, "m", "one", "two")
		wantNoMatch(t, log, "n")
	})
}

func TestChangesAlongsideAreMadeTogetherOrNotAtAll(t *testing.T) {
	onAll(t, func(t *testing.T, open func() table.Log) {
		log := open()
		check.NoError(t, log.Append(change("a", 0, "start"), change("b", 0, "start")))
		check.Equal(t, "beside a taken id", log.Append(change("a", 1, "x"), change("b", 0, "x")), matchlog.ErrConflict)
		check.Equal(t, "beside a late change", log.Append(change("a", 2, "x"), change("c", 0, "x")), matchlog.ErrConflict)
		wantLog(t, log, "a", "start")
		wantLog(t, log, "b", "start")
		wantNoMatch(t, log, "c")
	})
}

func TestExactlyOneRacingAppendWins(t *testing.T) {
	onAll(t, func(t *testing.T, open func() table.Log) {
		logs := []table.Log{open(), open()}
		check.NoError(t, logs[0].Append(change("m", 0, "start")))
		results := make([]error, 32)
		var racers sync.WaitGroup
		for i := range results {
			racers.Go(func() { results[i] = logs[i%2].Append(change("m", 1, strconv.Itoa(i))) })
		}
		racers.Wait()

		acknowledged := []string{"start"}
		for i, err := range results {
			if err == nil {
				acknowledged = append(acknowledged, strconv.Itoa(i))
			} else {
				check.Equal(t, "a loser's result", err, matchlog.ErrConflict)
			}
		}
		check.Equal(t, "the number of winners", len(acknowledged)-1, 1)
		wantLog(t, logs[1], "m", acknowledged...)
	})
}
