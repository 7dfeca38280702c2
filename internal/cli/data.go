package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"

	"github.com/playfield/playfield/internal/store"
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

func (d database) open(ctx context.Context) (*store.Store, error) {
	if d.url != "" {
		return store.OpenPostgres(ctx, d.url, true)
	}
	return store.Open(ctx, string(d.file))
}

// openExisting is for commands that have nothing to do in a new database.
func (d database) openExisting(ctx context.Context) (*store.Store, error) {
	if d.url != "" {
		return store.OpenPostgres(ctx, d.url, false)
	}
	if _, err := os.Stat(string(d.file)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no database at %s; name the server's with --data or --database", d.file)
	}
	return d.open(ctx)
}
