package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var embedded embed.FS

// migrations is a variable so that a test can be a later version.
var migrations, _ = fs.Sub(embedded, "migrations")

const versionTable = "playfield_schema"

// checkSchema returns the migrations for a database that is ours to change. It
// only reads, so that any other stays untouched.
func checkSchema(ctx context.Context, db *sql.DB, dialect goose.Dialect, listTables string) (*goose.Provider, error) {
	if _, _, err := readSchema(ctx, db, listTables); err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, db, migrations, goose.WithTableName(versionTable))
}

// readSchema gives the version 0 for a new database, and an error for one that this Playfield cannot use.
func readSchema(ctx context.Context, db querier, listTables string) (version int64, tables []string, err error) {
	tables, err = scan(ctx, db, only[string], listTables)
	if err != nil || len(tables) == 0 {
		return 0, nil, err
	}
	if !slices.Contains(tables, versionTable) {
		return 0, nil, errors.New("it is another program's database")
	}
	found, err := scan(ctx, db, only[int64], `SELECT coalesce(max(version_id), 0) FROM `+versionTable)
	if err != nil {
		return 0, nil, err
	}
	if known := latestSchema(); found[0] > known {
		return 0, nil, fmt.Errorf("it was written by a newer Playfield (schema %d, and this one knows up to %d); "+
			"it is unchanged, so install the newer version to open it", found[0], known)
	}
	return found[0], tables, nil
}

// latestSchema counts the migrations, which are numbered from 1 without gaps.
func latestSchema() int64 {
	files, _ := fs.Glob(migrations, "*.sql") // The pattern is sound.
	return int64(len(files))
}
