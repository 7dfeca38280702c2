package sqlstore

import (
	"context"
	"database/sql"

	"github.com/playfield/playfield/internal/club/identity"
)

// playersOfPerson selects the player $1, and all that are joined with them.
const playersOfPerson = `(SELECT CAST($1 AS TEXT) UNION SELECT other.player FROM persons AS own
	JOIN persons AS other ON other.person = own.person WHERE own.player = $1)`

// PersonOf returns the person whom a token's hash, or a player, stands for.
func (s *Store) PersonOf(ctx context.Context, hash string) (identity.Person, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	return readPerson(ctx, s.backend, hash)
}

func readPerson(ctx context.Context, db querier, hash string) (identity.Person, error) {
	type row struct {
		own, player string
		deleted     bool
	}
	rows, err := scan(ctx, db, func(r *row) []any { return []any{&r.own, &r.player, &r.deleted} }, `
		SELECT shown.player, coalesce(other.player, shown.player), coalesce(other.deleted, FALSE)
		FROM (SELECT coalesce((SELECT player FROM spare_keys WHERE hash = $1), $1) AS player) AS shown
		LEFT JOIN persons AS own ON own.player = shown.player
		LEFT JOIN persons AS other ON other.person = own.person`, hash)
	if err != nil {
		return identity.Person{}, err
	}
	players := make([]string, len(rows))
	for i, r := range rows {
		players[i] = r.player
	}
	person := identity.NewPerson(rows[0].own, players...)
	person.Deleted = rows[0].deleted
	return person, nil
}

// JoinPersons makes the persons of two players one, for good. A repeat changes nothing.
func (s *Store) JoinPersons(ctx context.Context, player, other string) error {
	return s.changePerson(ctx, player, func(ctx context.Context, tx *sql.Tx, first identity.Person) error {
		second, err := readPerson(ctx, tx, other)
		if err != nil {
			return err
		}
		joined, err := first.With(second)
		if err != nil {
			return err
		}
		if err := writePerson(ctx, tx, joined); err != nil || first.Has(second.ID) {
			return err
		}
		return joinRatings(ctx, tx, joined)
	})
}

// withPersonsLocked runs one change of any person at a time. Each is short, and a join
// could not know which rows to lock before it has read them. Readers do not wait.
func (s *Store) withPersonsLocked(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if s.Shared() {
			if _, err := execute(ctx, tx, `LOCK TABLE persons IN SHARE ROW EXCLUSIVE MODE`); err != nil {
				return err
			}
		}
		return work(ctx, tx)
	})
}

func (s *Store) changePerson(ctx context.Context, player string, change func(context.Context, *sql.Tx, identity.Person) error) error {
	var lists []string
	defer func() { s.followers.wake("", lists) }()
	return s.withPersonsLocked(ctx, func(ctx context.Context, tx *sql.Tx) error {
		person, err := readPerson(ctx, tx, player)
		if err != nil {
			return err
		}
		if err := change(ctx, tx, person); err != nil {
			return err
		}
		changed, err := readPerson(ctx, tx, player)
		if err != nil || len(changed.Players) == len(person.Players) && changed.Deleted == person.Deleted {
			return err
		}
		// Whoever follows the person's list must find out anew whose it is.
		lists = changed.Players
		return s.announce(ctx, tx, listNews("", lists)...)
	})
}

func writePerson(ctx context.Context, tx *sql.Tx, person identity.Person) error {
	var values []any
	for _, player := range person.Players {
		values = append(values, player, person.ID, person.Deleted)
	}
	_, err := execute(ctx, tx, `INSERT INTO persons (player, person, deleted) VALUES `+placeholders(len(person.Players), 3)+`
		ON CONFLICT (player) DO UPDATE SET person = excluded.person, deleted = excluded.deleted`, values...)
	return err
}
