package backup

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/tests/check"
)

const day = 24 * time.Hour

// runDaily lets some days pass, and returns the log.
func runDaily(t *testing.T, database, folder string, days time.Duration) string {
	var log strings.Builder
	stop, err := Daily{folder, snapshotsOf(database), slog.New(slog.NewTextHandler(&log, nil))}.Start()
	check.NoError(t, err)
	time.Sleep(days * day)
	synctest.Wait()
	stop()
	return log.String()
}

// onMonday begins at noon on 3 January 2000, in any time zone.
func onMonday(t *testing.T, test func(t *testing.T, database, folder string)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2000, 1, 3, 12, 0, 0, 0, time.Local)))
		test(t, newDatabase(t), filepath.Join(t.TempDir(), "backups"))
	})
}

func copies(days string) (all []string) {
	for day := range strings.FieldsSeq(days) {
		all = append(all, "playfield-"+day+".db")
	}
	return all
}

func TestDailyCopiesThinOutAndOtherFilesStay(t *testing.T) {
	onMonday(t, func(t *testing.T, database, folder string) {
		runDaily(t, database, folder, 0)
		check.Equal(t, "the log of a restart", runDaily(t, database, folder, 0), "")
		for _, name := range copies("2999-01-01 mine") {
			check.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		}
		runDaily(t, database, folder, 30)
		check.Equal(t, "the folder", names(t, folder), copies(`2000-01-10 2000-01-17 2000-01-24
			2000-01-27 2000-01-28 2000-01-29 2000-01-30 2000-01-31 2000-02-01 2000-02-02 2999-01-01 mine`))

		contents, err := Read(t.Context(), filepath.Join(folder, "playfield-2000-02-02.db"))
		check.NoError(t, err)
		defer contents.Close()
		_, entries, err := contents.Store.Read(t.Context(), "m", 0)
		check.NoError(t, err)
		check.Equal(t, "the event", string(entries[0].Body), "the first event")
	})
}

func TestNeitherDamageNorFailureDisplacesAWholeCopy(t *testing.T) {
	onMonday(t, func(t *testing.T, database, folder string) {
		runDaily(t, database, folder, 1)
		file, err := os.ReadFile(database)
		check.NoError(t, err)
		check.NoError(t, os.WriteFile(database, bytes.ReplaceAll(file, []byte("first"), make([]byte, 5)), 0o600))
		check.Equal(t, "how often the loss is logged", strings.Count(runDaily(t, database, folder, 8), "left out: the matches m"), 8)
		before := names(t, folder)
		check.Equal(t, "the oldest", before[:3], copies("2000-01-03 2000-01-04 2000-01-05-incomplete"))

		check.NoError(t, os.Remove(database))
		check.Equal(t, "the tries from midnight to noon", strings.Count(runDaily(t, database, folder, 1), "has failed"), 13)
		check.Equal(t, "the folder", names(t, folder), before)
	})
}
