package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

// dataFlags say where the matches are kept.
type dataFlags struct {
	folder, database string
}

func (d *dataFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&d.folder, "data", filepath.Join(xdg.DataHome, "playfield"), "the `folder` that keeps the matches")
	flags.StringVar(&d.database, "database", "", "the database's `URL`: postgres://… or sqlite:FILE (default playfield.db in the data folder)")
}

// database is a SQLite file or a PostgreSQL URL. The URL is never printed, since it may hold a password.
type database struct {
	file databaseFile
	url  string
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
		return database{file: databaseFile(strings.TrimPrefix(path, "//"))}, nil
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
