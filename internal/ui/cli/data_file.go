package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// databaseFile is the path of a SQLite database. Files of the same name with
// another ending tell whether a server is using it, and at which address.
// It is "" with PostgreSQL, which any number of servers may use.
type databaseFile string

var errClaimed = errors.New("a server is running on this data")

// claim makes this process the file's only server. The claim ends with the
// process, however that ends.
func (f databaseFile) claim() (release func() error, err error) {
	if f == "" {
		return func() error { return nil }, nil
	}
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return nil, f.explain(err)
	}
	lock := flock.New(string(f) + ".lock")
	claimed, err := lock.TryLock()
	if err == nil && !claimed {
		return nil, errClaimed
	}
	return lock.Unlock, f.explain(err)
}

// noteAddresses leaves word of how this machine reaches the server, and how others do, if they can.
func (f databaseFile) noteAddresses(local, public string) error {
	if f == "" {
		return nil
	}
	return f.explain(os.WriteFile(string(f)+".address", []byte(local+"\n"+public+"\n"), 0o600))
}

// lastAddresses are those of the file's running server, or of its last.
func (f databaseFile) lastAddresses() (local, public string) {
	if f != "" {
		noted, _ := os.ReadFile(string(f) + ".address") // Without it, the default is the best guess.
		local, public, _ = strings.Cut(strings.TrimSpace(string(noted)), "\n")
	}
	local = cmp.Or(local, "http://"+defaultListen)
	return local, cmp.Or(public, local)
}

func (f databaseFile) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write to the data folder %s: %w; fix that, or choose another with --data", filepath.Dir(string(f)), err)
}
