package sqlstore

import (
	"bytes"
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// closedDatabase leaves a file with one match, "m".
func closedDatabase(t *testing.T, path string) {
	t.Helper()
	s, err := Open(t.Context(), path)
	must(t, err)
	must(t, s.Append(change("m", 0, "one")))
	must(t, s.Close())
	wantError(t, s.Append(change("m", 1, "late")), errClosed)
}

func alter(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec(statement)
	must(t, err)
	must(t, db.Close())
}

func TestReopeningKeepsTheLogWhateverThePath(t *testing.T) {
	names := []string{"plain", "a b#c%20&d='e';", "Żółć 飞行棋"}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=ro", ":memory:", `back\slash`)
	}
	t.Chdir(t.TempDir())
	for _, name := range names {
		closedDatabase(t, name)
		if info, err := os.Stat(name); err != nil || info.Size() == 0 {
			t.Fatalf("the database is not in the file %q: %v", name, err)
		}
		wantLog(t, openAt(t, name), "m", "one")
	}
}

func TestCommitsAreSynced(t *testing.T) {
	var synchronous int
	var journal string
	must(t, openAt(t, newPath(t)).writer.QueryRow(`SELECT * FROM pragma_synchronous, pragma_journal_mode`).Scan(&synchronous, &journal))
	if full := 2; synchronous != full || journal != "wal" {
		t.Errorf("synchronous is %d and the journal %s", synchronous, journal)
	}
}

func TestOtherUsersCannotReadTheSecrets(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no modes")
	}
	path := newPath(t)
	must(t, openAt(t, path).Append(change("m", 0, "one")))
	for _, file := range []string{path, path + "-wal"} {
		info, err := os.Stat(file)
		must(t, err)
		if info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %s", file, info.Mode())
		}
	}
}

func TestAnUnusableFileIsExplainedAndLeftAsItIs(t *testing.T) {
	for name, c := range map[string]struct {
		prepare func(t *testing.T, path string)
		message string
	}{
		"newer version": {func(t *testing.T, path string) {
			closedDatabase(t, path)
			alter(t, path, `INSERT INTO playfield_schema (version_id, is_applied) VALUES (999, true)`)
		}, "newer Playfield"},
		"another program's": {func(t *testing.T, path string) {
			alter(t, path, `CREATE TABLE recipes (name TEXT)`)
		}, "another program's database"},
		"not a database": {func(t *testing.T, path string) {
			must(t, os.WriteFile(path, bytes.Repeat([]byte("Dear diary\n"), 500), 0o600))
		}, "damaged"},
		"cut short": {func(t *testing.T, path string) {
			closedDatabase(t, path)
			must(t, os.Truncate(path, 5000))
		}, "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			c.prepare(t, path)
			before, err := os.ReadFile(path)
			must(t, err)
			_, err = Open(t.Context(), path)
			if err == nil || !strings.Contains(err.Error(), c.message) || !strings.Contains(err.Error(), path) {
				t.Errorf("the error is %v", err)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file has changed")
			}
		})
	}
}

func TestAnUnwritableFolderIsExplained(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("modes bind neither root nor Windows")
	}
	path := newPath(t)
	closedDatabase(t, path)
	folder := filepath.Dir(path)
	must(t, os.Chmod(folder, 0o500))
	for _, file := range []string{path, filepath.Join(folder, "new.db")} {
		_, err := Open(t.Context(), file)
		wantError(t, err, ErrUnwritable)
	}
	must(t, os.Chmod(folder, 0o700))
	wantLog(t, openAt(t, path), "m", "one")
}

func TestTheSystemsErrorsAreExplained(t *testing.T) {
	for cause, want := range map[error]error{syscall.EACCES: ErrUnwritable, syscall.EROFS: ErrUnwritable, syscall.ENOSPC: ErrFull} {
		wantError(t, explain(&fs.PathError{Op: "open", Err: cause}), want)
	}
}

func TestCommitsAreFlushedToTheDriveOnMacOSToo(t *testing.T) {
	settings, err := scan(t.Context(), openAt(t, newPath(t)).writer, only[string],
		`SELECT synchronous || ' ' || fullfsync FROM pragma_synchronous, pragma_fullfsync`)
	if err != nil || settings[0] != "2 1" {
		t.Errorf("synchronous and fullfsync are %v, %v", settings, err)
	}
}
