package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
)

// Server is one of the servers that share the database.
type Server struct {
	ID string
	// Beat grows while it lives. Unlike a time, it needs no clocks to agree.
	Beat int64
}

// Note is what one server tells the others about a match.
type Note struct {
	Server string
	Body   []byte
}

// Report is a server's sign of life, and replaces its notes on some matches: a
// few hundred at most. An empty note is removed. Joined is set on the first
// report, and on the first after a burial, which has taken all its notes.
func (s *Store) Report(ctx context.Context, server string, notes map[string][]byte) (joined bool, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		beats, err := scan(ctx, tx, only[int64], `INSERT INTO servers (id, beat) VALUES ($1, 1)
			ON CONFLICT (id) DO UPDATE SET beat = servers.beat + 1 RETURNING beat`, server)
		if joined = slices.Contains(beats, 1); err != nil || len(notes) == 0 {
			return err
		}
		var keys, rows []any
		for match, body := range notes {
			if keys = append(keys, match); len(body) > 0 {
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

// Notes returns what the other servers say about a match.
func (s *Store) Notes(ctx context.Context, match, reader string) ([]Note, error) {
	return collect(ctx, s, func(n *Note) []any { return []any{&n.Server, &n.Body} },
		`SELECT server, body FROM notes WHERE match_id = $1 AND server <> $2`, match, reader)
}

// Servers lists the servers that have not been buried.
func (s *Store) Servers(ctx context.Context) ([]Server, error) {
	return collect(ctx, s, func(server *Server) []any { return []any{&server.ID, &server.Beat} }, `SELECT id, beat FROM servers`)
}

// Bury removes a server and its notes, unless it has reported again. The one
// caller who succeeds gets the matches in play that it had notes on.
func (s *Store) Bury(ctx context.Context, dead Server) (orphans []string, err error) {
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
