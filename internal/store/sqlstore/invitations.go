package sqlstore

import (
	"context"
	"database/sql"
	"strings"

	"github.com/playfield/playfield/internal/club/identity"
)

// betweenPersons selects the invitations from the person of $1 to that of $2.
var betweenPersons = `host IN ` + playersOfPerson + ` AND guest IN ` + strings.ReplaceAll(playersOfPerson, "$1", "$2")

// CountInvitations implements club.InvitationStore.
func (s *Store) CountInvitations(ctx context.Context, host string, guests []string, day, limit int) (blocked, tooMany bool, err error) {
	type tally struct{ blocks, sent int }
	err = s.changePerson(ctx, host, func(ctx context.Context, tx *sql.Tx, _ identity.Person) error {
		for _, guest := range guests {
			found, err := scan(ctx, tx, func(t *tally) []any { return []any{&t.blocks, &t.sent} },
				`SELECT count(*) FILTER (WHERE blocked), coalesce(sum(sent) FILTER (WHERE day = $3), 0) FROM invitations WHERE `+betweenPersons,
				host, guest, day)
			if err != nil {
				return err
			}
			if blocked, tooMany = found[0].blocks > 0, found[0].sent >= limit; blocked || tooMany {
				return nil
			}
		}
		for _, guest := range guests {
			if _, err := execute(ctx, tx, `INSERT INTO invitations (host, guest, day, sent) VALUES ($1, $2, $3, 1) ON CONFLICT (host, guest)
				DO UPDATE SET day = $3, sent = CASE WHEN invitations.day = $3 THEN invitations.sent + 1 ELSE 1 END`, host, guest, day); err != nil {
				return err
			}
			if _, err := execute(ctx, tx, `UPDATE invitations SET blocked = FALSE WHERE `+betweenPersons, guest, host); err != nil {
				return err
			}
		}
		return nil
	})
	return blocked, tooMany, err
}

// BlockInvitations implements club.InvitationStore.
func (s *Store) BlockInvitations(ctx context.Context, host, guest string) error {
	_, err := s.change(ctx, `INSERT INTO invitations (host, guest, blocked) VALUES ($1, $2, TRUE)
		ON CONFLICT (host, guest) DO UPDATE SET blocked = TRUE`, host, guest)
	return err
}
