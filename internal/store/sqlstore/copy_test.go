package sqlstore

import (
	"fmt"
	"slices"
	"testing"
)

// dump has every lasting row, in a form that is the same on both databases.
func dump(t *testing.T, s *Store) (all []string) {
	for _, table := range lasting {
		func() {
			rows, err := s.reader.Query(`SELECT * FROM ` + table)
			must(t, err)
			defer rows.Close()
			columns, err := rows.ColumnTypes()
			must(t, err)
			for rows.Next() {
				row, err := scanRow(rows, columns)
				must(t, err)
				all = append(all, fmt.Sprintf("%s %#v", table, row))
			}
			must(t, rows.Err())
		}()
	}
	slices.Sort(all)
	return all
}

func TestACopyThereAndBackHasEveryRow(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		const events = 2*rowsPerInsert + 1
		original, there, back := listedStore(t, openAt(t, newPath(t))), open(), openAt(t, newPath(t))
		must(t, original.Append(change("long", 0, slices.Repeat([]string{"a\x00飞"}, events)...)))
		must(t, original.AddSpareKey(t.Context(), "spare", "ada"))
		want := dump(t, original)
		if len(want) != 5+4+events+5+1 {
			t.Fatalf("the original has %d rows", len(want))
		}
		for _, step := range [][2]*Store{{original, there}, {there, back}} {
			if matches, err := Copy(t.Context(), step[0], step[1]); matches != 5 || err != nil {
				t.Fatalf("%d matches are copied, %v", matches, err)
			}
			if got := dump(t, step[1]); !slices.Equal(got, want) {
				t.Fatalf("the copy has\n%v, want\n%v", got, want)
			}
		}
		must(t, there.Append(change("long", events, "more")))
	})
}

func TestACopyIsRefusedWhereThereAreMatches(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		target := open()
		must(t, target.Append(change("precious", 0, "start")))
		_, err := Copy(t.Context(), listedStore(t, openAt(t, newPath(t))), target)
		wantError(t, err, ErrNotEmpty)
		wantLog(t, target, "precious", "start")
		wantNoMatch(t, target, "m1")
	})
}

func TestACopyIsOfOneMomentWhileMatchesGoOn(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		busy, playing := open(), make(chan error)
		must(t, busy.Append(change("m", 0, "start")))
		go func() {
			var err error
			for seq := 1; seq < 200 && err == nil; seq++ {
				err = busy.Append(change("m", seq, "move"), change(fmt.Sprint(seq), 0, "start"))
			}
			playing <- err
		}()
		for range 3 {
			backup := openAt(t, newPath(t))
			matches, err := Copy(t.Context(), busy, backup)
			must(t, err)
			must(t, backup.Append(change("m", matches, "next")))
		}
		must(t, <-playing)
	})
}

func TestACopyKnowsEveryTable(t *testing.T) {
	tables, err := column(t.Context(), openAt(t, newPath(t)), `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	must(t, err)
	for _, table := range tables {
		if !slices.Contains(append([]string{versionTable, "sqlite_sequence", "servers", "notes", "notices"}, lasting...), table) {
			t.Errorf("a backup would leave out %s", table)
		}
	}
}
