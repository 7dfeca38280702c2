package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/spf13/pflag"

	"github.com/playfield/playfield/internal/store"
)

// dataFlags say where the matches are kept.
type dataFlags struct {
	folder, database string
}

func (d *dataFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&d.folder, "data", filepath.Join(xdg.DataHome, "playfield"), "the `folder` that keeps the matches")
	flags.StringVar(&d.database, "database", "", "the database's `URL`, as sqlite:FILE (default playfield.db in the data folder)")
}

// databaseFile is the path of a SQLite database. Files of the same name with
// another ending tell whether a server is using it, and at which address.
type databaseFile string

func (d *dataFlags) file() (databaseFile, error) {
	if d.database == "" {
		return databaseFile(filepath.Join(d.folder, "playfield.db")), nil
	}
	path, ok := strings.CutPrefix(d.database, "sqlite:")
	if !ok || path == "" {
		// The URL is not repeated, since it may hold a password.
		return "", errors.New("--database takes sqlite:FILE; this version supports no other database")
	}
	return databaseFile(strings.TrimPrefix(path, "//")), nil
}

// openExisting is for commands that have nothing to do in a new database.
func (d *dataFlags) openExisting(ctx context.Context) (*store.Store, databaseFile, error) {
	file, err := d.file()
	if err != nil {
		return nil, "", err
	}
	if _, err := os.Stat(string(file)); errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("there is no database at %s; name the server's folder with --data", file)
	}
	s, err := store.Open(ctx, string(file))
	return s, file, err
}

// claim reports whether this process is the file's only server. The claim ends
// with the process, however that ends.
func (f databaseFile) claim() (lock *flock.Flock, claimed bool, err error) {
	folder := filepath.Dir(string(f))
	lock = flock.New(string(f) + ".lock")
	if err = os.MkdirAll(folder, 0o700); err == nil {
		claimed, err = lock.TryLock()
	}
	return lock, claimed, f.explain(err)
}

// noteAddresses leaves word of how this machine reaches the server, and how others do, if they can.
func (f databaseFile) noteAddresses(local, public string) error {
	return f.explain(os.WriteFile(string(f)+".address", []byte(local+"\n"+public+"\n"), 0o600))
}

// lastAddresses are those of the file's running server, or of its last.
func (f databaseFile) lastAddresses() (local, public string) {
	noted, _ := os.ReadFile(string(f) + ".address") // Without it, the default is the best guess.
	local, public, _ = strings.Cut(strings.TrimSpace(string(noted)), "\n")
	local = cmp.Or(local, "http://"+defaultListen)
	return local, cmp.Or(public, local)
}

func (f databaseFile) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write to the data folder %s: %w; fix that, or choose another with --data", filepath.Dir(string(f)), err)
}
