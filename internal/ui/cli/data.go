package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

// dataFlags say where the matches are kept.
type dataFlags struct {
	folder, database string
}

func (d *dataFlags) add(flags *pflag.FlagSet) {
	pathVar(flags, &d.folder, "data", filepath.Join(xdg.DataHome, "playfield"), "the `folder` that keeps the matches")
	flags.StringVar(&d.database, "database", "", "the database's `URL`: postgres://… or sqlite:FILE (default playfield.db in the data folder)")
}

// database is a SQLite file or a PostgreSQL URL. The URL is never printed, since it may hold a password.
type database struct {
	file databaseFile
	url  string
}

func (d database) String() string {
	if d.url != "" {
		return "the PostgreSQL database"
	}
	return "the database " + string(d.file)
}

func (d *dataFlags) locate() (database, error) {
	url := strings.TrimSpace(d.database)
	path, isFile := strings.CutPrefix(url, "sqlite:")
	switch {
	case url == "" && isURL(d.folder):
		return database{}, usageError{errors.New("--data takes a folder; a database's URL goes in --database")}
	case url == "" && d.folder == "":
		return database{}, usageError{errors.New("--data takes a folder; for the current one, give a dot")}
	case url == "":
		return database{file: databaseFile(filepath.Join(d.folder, "playfield.db"))}, nil
	case strings.HasPrefix(url, "postgres://"), strings.HasPrefix(url, "postgresql://"):
		return database{url: url}, nil
	case isFile && path != "":
		path, err := expandHome(strings.TrimPrefix(path, "//"))
		return database{file: databaseFile(path)}, misuse(err)
	}
	return database{}, usageError{errors.New("--database takes postgres://USER:PASSWORD@HOST/NAME or sqlite:FILE")}
}

func isURL(text string) bool { return strings.Contains(text, "://") }

// open makes the database if there is none, and upgrades one that is older.
func (d database) open(ctx context.Context) (*sqlstore.Store, error) {
	if d.url != "" {
		return sqlstore.OpenPostgres(ctx, d.url)
	}
	return sqlstore.Open(ctx, string(d.file))
}

var errNoFile = errors.New("there is no database")

func isUnused(err error) bool {
	return errors.Is(err, errNoFile) || errors.Is(err, sqlstore.ErrUnused)
}

// explainDamage adds the way out. SQLite cannot change a damaged page, even to delete what is on it.
func explainDamage(err error) error {
	if errors.Is(err, sqlstore.ErrDamaged) {
		return fmt.Errorf("%w; 'playfield backup' saves all that is sound and names the rest, so restore that, or an earlier backup, into a new folder", err)
	}
	return err
}

// snapshot changes nothing.
func (d database) snapshot(ctx context.Context) (*sqlstore.Snapshot, error) {
	if d.url != "" {
		return sqlstore.OpenPostgresSnapshot(ctx, d.url)
	}
	s, err := sqlstore.OpenSnapshot(ctx, string(d.file))
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w at %s; name the server's with --data or --database", errNoFile, d.file)
	}
	return s, err
}

// checkCurrent fails if open would change the database. Only a server may
// upgrade one, since an older server may still be using it.
func (d database) checkCurrent(ctx context.Context) error {
	s, err := d.snapshot(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	if s.Outdated() {
		return errors.New("the database is an older Playfield's, and is unchanged; use that version, or serve it with this one first")
	}
	return nil
}

// dataCommand completes a command that takes --data and --database.
func dataCommand(command *cobra.Command, work func(db database, args []string) error) *cobra.Command {
	var data dataFlags
	data.add(command.Flags())
	command.PreRunE = flagsFromEnvironment
	command.RunE = run(func(command *cobra.Command, args []string) error {
		db, err := data.locate()
		if err != nil {
			return err
		}
		// An interrupt must leave the work time to remove its half-made files.
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		command.SetContext(ctx)
		if err = work(db, args); errors.Is(err, context.Canceled) {
			return errors.New("interrupted")
		}
		return err
	})
	return command
}

// storeCommand completes a command that works on the database, beside a running server or without one.
func storeCommand(command *cobra.Command, work func(s *sqlstore.Store, file databaseFile, args []string) error) *cobra.Command {
	return dataCommand(command, func(db database, args []string) error {
		if err := db.checkCurrent(command.Context()); err != nil {
			return err
		}
		s, err := db.open(command.Context())
		if err != nil {
			return err
		}
		return errors.Join(work(s, db.file, args), s.Close())
	})
}

// databaseFile is the path of a SQLite database. Files of the same name with
// another ending tell whether a server is using it, and at which address.
// It is "" with PostgreSQL, which any number of servers may use.
type databaseFile string

// target follows symbolic links, even to a file that is yet to be made, so that all names of a database share one claim.
func (f databaseFile) target() string {
	const mostLinks = 40
	path := string(f)
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = folder + next // Join would cancel .. against a folder that is itself a link.
		}
		path = next
	}
	return path
}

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
	lock := flock.New(f.target() + ".lock")
	claimed, err := lock.TryLock()
	if err == nil && !claimed {
		return nil, errClaimed
	}
	// Each name has its own claim and its own write-ahead log, so two servers would ruin the file.
	if claimed && linkedAndOpen(string(f)) {
		return nil, errors.Join(fmt.Errorf("%s has a hard link, and another program is using it; stop that first", f), lock.Unlock())
	}
	return lock.Unlock, f.explain(err)
}

// noteAddresses leaves word of how this machine reaches the server, and how others do, if they can.
func (f databaseFile) noteAddresses(local, public string) error {
	if f == "" {
		return nil
	}
	return f.explain(os.WriteFile(f.target()+".address", []byte(local+"\n"+public+"\n"), 0o600))
}

// lastAddresses are those of the file's running server, or of its last.
func (f databaseFile) lastAddresses() (local, public string) {
	if f != "" {
		noted, _ := os.ReadFile(f.target() + ".address") // Without it, the default is the best guess.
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
