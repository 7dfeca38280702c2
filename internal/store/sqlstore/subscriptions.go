package sqlstore

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/notice"
)

// PushKey returns the database's key. The first caller's generate makes it.
func (s *Store) PushKey(ctx context.Context, generate func() (private, public string, err error)) (notice.Key, error) {
	for {
		keys, err := collect(ctx, s, func(k *notice.Key) []any { return []any{&k.Private, &k.Public} }, `SELECT private_key, public_key FROM push_key`)
		if err != nil {
			return notice.Key{}, err
		}
		if len(keys) > 0 {
			return keys[0], nil
		}
		private, public, err := generate()
		if err == nil {
			_, err = s.change(ctx, `INSERT INTO push_key (id, private_key, public_key) VALUES (1, $1, $2) ON CONFLICT DO NOTHING`, private, public)
		}
		if err != nil {
			return notice.Key{}, err
		}
	}
}

// Subscribe stores or renews a player's subscription.
func (s *Store) Subscribe(ctx context.Context, player string, to notice.Subscription) error {
	id := fmt.Sprintf("%.16x", sha256.Sum256([]byte(to.Endpoint+" "+to.Profile)))
	return s.changePerson(ctx, player, func(ctx context.Context, tx *sql.Tx, person identity.Person) error {
		if person.Deleted {
			return identity.ErrDeleted
		}
		if _, err := execute(ctx, tx, `INSERT INTO subscriptions (id, player, endpoint, p256dh, auth, profile, name, language, renewed_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id)
			DO UPDATE SET player = $2, p256dh = $4, auth = $5, name = $7, language = $8, renewed_at = $9`,
			id, player, to.Endpoint, to.P256DH, to.Auth, to.Profile, to.Name, to.Language, time.Now().UnixMilli()); err != nil {
			return err
		}
		others := `player IN ` + playersOfPerson + ` AND id <> $2`
		_, err := execute(ctx, tx, `DELETE FROM subscriptions WHERE `+others+` AND id NOT IN
			(SELECT id FROM subscriptions WHERE `+others+` ORDER BY renewed_at DESC LIMIT $3)`, player, id, notice.MaxSubscriptions-1)
		return err
	})
}

// Unsubscribe ends a device's subscriptions, except those of some profiles.
func (s *Store) Unsubscribe(ctx context.Context, endpoint string, except ...string) error {
	kept, args := playerSet(append([]string{""}, except...), endpoint) // SQL has no empty list.
	_, err := s.change(ctx, `DELETE FROM subscriptions WHERE endpoint = $1 AND profile NOT `+kept, args...)
	return err
}
