package sqlstore

import (
	"context"
	"database/sql"
	"maps"
	"slices"

	"github.com/playfield/playfield/internal/live/cluster"
)

// Report implements cluster.Store.
func (s *Store) Report(ctx context.Context, server string, notes map[string][]byte) (joined bool, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		beats, err := scan(ctx, tx, only[int64], `INSERT INTO servers (id, beat) VALUES ($1, 1)
			ON CONFLICT (id) DO UPDATE SET beat = servers.beat + 1 RETURNING beat`, server)
		joined = slices.Contains(beats, 1)
		if err != nil || len(notes) == 0 {
			return err
		}
		var keys, rows []any
		for match, body := range notes {
			keys = append(keys, match)
			if len(body) > 0 {
				rows = append(rows, match, server, string(body))
			}
		}
		_, err = execute(ctx, tx, `DELETE FROM notes WHERE match_id IN `+placeholders(1, len(keys))+
			` AND server = `+placeholder(len(keys)+1), append(keys, server)...)
		if err == nil && len(rows) > 0 {
			_, err = execute(ctx, tx, `INSERT INTO notes (match_id, server, body) VALUES `+placeholders(len(rows)/3, 3), rows...)
		}
		if err != nil {
			return err
		}
		return s.announce(ctx, tx, slices.Collect(maps.Keys(notes))...)
	})
	return joined, err
}

// Notes implements cluster.Store.
func (s *Store) Notes(ctx context.Context, match, reader string) ([]cluster.Note, error) {
	return collect(ctx, s, func(n *cluster.Note) []any { return []any{&n.Server, &n.Body} },
		`SELECT server, body FROM notes WHERE match_id = $1 AND server <> $2`, match, reader)
}

// Servers implements cluster.Store.
func (s *Store) Servers(ctx context.Context) ([]cluster.Server, error) {
	return collect(ctx, s, func(server *cluster.Server) []any { return []any{&server.ID, &server.Beat} }, `SELECT id, beat FROM servers`)
}

// RemoveServer implements cluster.Store.
func (s *Store) RemoveServer(ctx context.Context, dead cluster.Server) (orphans []string, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		locked, err := execute(ctx, tx, `UPDATE servers SET beat = beat WHERE id = $1 AND beat = $2`, dead.ID, dead.Beat)
		if err != nil || locked == 0 {
			return err
		}
		noted, err := scan(ctx, tx, only[string], `SELECT match_id FROM notes WHERE server = $1`, dead.ID)
		if err != nil {
			return err
		}
		orphans, err = scan(ctx, tx, only[string],
			`SELECT id FROM notes JOIN matches ON id = match_id WHERE server = $1 AND status = 'playing'`, dead.ID)
		if err != nil {
			return err
		}
		if _, err := execute(ctx, tx, `DELETE FROM servers WHERE id = $1`, dead.ID); err != nil {
			return err
		}
		return s.announce(ctx, tx, noted...)
	})
	return orphans, err
}
