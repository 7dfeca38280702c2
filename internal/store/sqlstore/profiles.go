package sqlstore

import (
	"context"
	"database/sql"
	"slices"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/profile"
)

// ProfileItems returns what a player's person keeps.
func (s *Store) ProfileItems(ctx context.Context, player string) (profile.Items, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	return readItems(ctx, s.backend, player)
}

func readItems(ctx context.Context, db querier, player string) (profile.Items, error) {
	rows, err := scan(ctx, db, func(i *profile.Item) []any { return []any{&i.Name, &i.Revision, &i.Body} },
		`SELECT name, revision, body FROM profile_items WHERE player IN `+playersOfPerson+` ORDER BY player`, player)
	return profile.Latest(rows), err
}

// MergeProfileItems keeps those of the items that are news to a player's person, or none.
func (s *Store) MergeProfileItems(ctx context.Context, player string, offered []profile.Item) error {
	return s.changePerson(ctx, player, func(ctx context.Context, tx *sql.Tx, person identity.Person) error {
		if person.Deleted {
			return identity.ErrDeleted
		}
		items, err := readItems(ctx, tx, player)
		if err != nil {
			return err
		}
		changes, err := items.Changes(offered)
		if err != nil {
			return err
		}
		for some := range slices.Chunk(changes, rowsPerInsert) {
			var values []any
			for _, item := range some {
				values = append(values, person.ID, item.Name, item.Revision, item.Body)
			}
			if _, err := execute(ctx, tx, `INSERT INTO profile_items (player, name, revision, body) VALUES `+placeholders(len(some), 4)+`
				ON CONFLICT (player, name) DO UPDATE SET revision = excluded.revision, body = excluded.body`, values...); err != nil {
				return err
			}
		}
		return nil
	})
}

// DeletePerson erases the items of a player's person, and marks them as deleted for good. It leaves their matches.
func (s *Store) DeletePerson(ctx context.Context, player string) (deleted identity.Person, err error) {
	err = s.changePerson(ctx, player, func(ctx context.Context, tx *sql.Tx, person identity.Person) error {
		deleted, deleted.Deleted = person, true
		for _, rows := range []string{
			`profile_items WHERE player`, `invitations WHERE host`, `invitations WHERE guest`, `subscriptions WHERE player`, `outside_bots WHERE player`,
		} {
			if _, err := execute(ctx, tx, `DELETE FROM `+rows+` IN `+playersOfPerson, player); err != nil {
				return err
			}
		}
		return writePerson(ctx, tx, deleted)
	})
	return deleted, err
}

// MatchesOf lists all the matches of a player's person, the unfinished ones first.
func (s *Store) MatchesOf(ctx context.Context, player string) ([]string, error) {
	return column(ctx, s, `SELECT match_id FROM members WHERE player IN `+playersOfPerson+`
		GROUP BY match_id, finished ORDER BY finished, match_id`, player)
}
