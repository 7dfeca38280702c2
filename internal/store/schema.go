package store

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
var migrations embed.FS

const versionTable = "playfield_schema"

// checkSchema returns the migrations for a database that is ours to change. It
// only reads, so that any other stays untouched.
func checkSchema(ctx context.Context, db *sql.DB, dialect goose.Dialect, listTables string) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	schema, err := goose.NewProvider(dialect, db, files, goose.WithTableName(versionTable))
	if err != nil {
		return nil, err
	}
	tables, err := scan(ctx, db, only[string], listTables)
	if err != nil || len(tables) == 0 {
		return schema, err
	}
	if !slices.Contains(tables, versionTable) {
		return nil, errors.New("it is another program's database")
	}
	var found int64
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable).Scan(&found); err != nil {
		return nil, err
	}
	sources := schema.ListSources()
	if known := sources[len(sources)-1].Version; found > known {
		return nil, fmt.Errorf("it was written by a newer Playfield (schema %d, and this one knows up to %d); "+
			"it is unchanged, so install the newer version to open it", found, known)
	}
	return schema, nil
}
