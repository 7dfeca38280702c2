package backup

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

// newDatabase has one match, m.
func newDatabase(t *testing.T) (path string) {
	path = filepath.Join(t.TempDir(), "playfield.db")
	s, err := sqlstore.Open(t.Context(), path)
	check.NoError(t, err)
	check.NoError(t, s.Append(matchlog.Change{Match: "m", Entries: []matchlog.Entry{{Body: []byte("the first event")}}}))
	check.NoError(t, s.Close())
	return path
}

func snapshotsOf(path string) func(context.Context) (*sqlstore.Snapshot, error) {
	return func(ctx context.Context) (*sqlstore.Snapshot, error) { return sqlstore.OpenSnapshot(ctx, path) }
}

func backUp(t *testing.T, path string) {
	source, err := snapshotsOf(newDatabase(t))(t.Context())
	check.NoError(t, err)
	defer source.Close()
	_, _, err = Write(t.Context(), source, path)
	check.NoError(t, err)
}

func names(t *testing.T, folder string) (all []string) {
	entries, err := os.ReadDir(folder)
	check.NoError(t, err)
	for _, entry := range entries {
		all = append(all, entry.Name())
	}
	return all
}

func TestABackupThatIsCutShortIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "monday.db")
	backUp(t, path)
	info, err := os.Stat(path)
	check.NoError(t, err)
	for _, size := range []int64{info.Size() - 1, info.Size() - 100, info.Size() - 4096, 4096, 50, 20, 1} {
		check.NoError(t, os.Truncate(path, size))
		if _, err := Read(t.Context(), path); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}

func TestAFolderIsNotTakenForAnEarlierBackup(t *testing.T) {
	if _, _, err := Write(t.Context(), nil, t.TempDir()); err == nil || !strings.Contains(err.Error(), "is a folder") {
		t.Errorf("the error is %v", err)
	}
}

func TestARunRemovesWhatAKilledOneLeftAndSparesOneAtWork(t *testing.T) {
	folder := t.TempDir()
	halfDone := func() scratch {
		s, err := newScratch(folder)
		check.NoError(t, err)
		check.NoError(t, os.WriteFile(s.file("partial.db"), []byte("half"), 0o600))
		return s
	}
	killed, working := halfDone(), halfDone()
	defer working.remove()
	check.NoError(t, killed.lock.Unlock())
	backUp(t, filepath.Join(folder, "monday.db"))
	check.Equal(t, "the folder", names(t, folder), []string{filepath.Base(working.folder), "monday.db"})
}
