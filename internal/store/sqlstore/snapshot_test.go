package sqlstore

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// asALaterVersion runs with one more migration, which adds a lasting table and a column.
func asALaterVersion(t *testing.T, work func()) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, migrations))
	must(t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%04d_later.sql", latestSchema()+1)), []byte(`-- +goose Up
CREATE TABLE ratings (player TEXT NOT NULL);
ALTER TABLE matches ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;`), 0o600))
	defer func(files fs.FS, tables []string) { migrations, lasting = files, tables }(migrations, lasting)
	migrations, lasting = os.DirFS(folder), append(slices.Clone(lasting), "ratings")
	work()
}

func TestALaterVersionsBackupUpgradesNeitherTheDatabaseNorItself(t *testing.T) {
	for name, c := range map[string]struct {
		place    func(testing.TB) string
		open     func(testing.TB, string) *Store
		snapshot func(context.Context, string) (*Snapshot, error)
	}{
		"sqlite":   {newPath, openAt, OpenSnapshot},
		"postgres": {func(t testing.TB) string { return newURL(t) }, openURL, OpenPostgresSnapshot},
	} {
		t.Run(name, func(t *testing.T) {
			place, file := c.place(t), newPath(t)
			live := listedStore(t, c.open(t, place))
			want := dump(t, live)
			asALaterVersion(t, func() {
				s, err := c.snapshot(t.Context(), place)
				must(t, err)
				defer s.Close()
				must(t, live.Append(change("too late", 0, "start")))
				if matches, lost, err := s.Save(t.Context(), file); matches != 4 || lost.Err() != nil || err != nil || !s.Outdated() {
					t.Fatalf("%d matches are saved, %v; outdated: %t", matches, err, s.Outdated())
				}
			})
			// This version would refuse either, had it been upgraded.
			s, err := c.snapshot(t.Context(), place)
			must(t, err)
			defer s.Close()
			if s.Outdated() {
				t.Error("this version's own database is outdated")
			}
			if got := dump(t, openAt(t, file)); !slices.Equal(got, want) {
				t.Errorf("the backup has\n%v, want\n%v", got, want)
			}
		})
	}
}

func TestMigrationsAreNumberedWithoutGaps(t *testing.T) {
	version, _, err := readSchema(t.Context(), openAt(t, newPath(t)).reader, listFileTables)
	if version != latestSchema() || err != nil {
		t.Errorf("%d migrations lead to version %d, %v", latestSchema(), version, err)
	}
}
