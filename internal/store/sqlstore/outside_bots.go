package sqlstore

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/club/outside"
)

// PutBot implements outside.Store.
func (s *Store) PutBot(ctx context.Context, bot outside.Bot, forgetBefore time.Time, admit func([]outside.Bot) error) error {
	return s.withPersonsLocked(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := execute(ctx, tx, `DELETE FROM outside_bots WHERE connected_until < $1`, forgetBefore.UnixMilli()); err != nil {
			return err
		}
		others, err := readBots(ctx, tx, `player <> $1 AND (likeness = $2 OR connected_until > $3)`, bot.Player, bot.Likeness, time.Now().UnixMilli())
		if err == nil {
			err = admit(others)
		}
		if err != nil {
			return err
		}
		_, err = execute(ctx, tx, `INSERT INTO outside_bots (player, name, likeness, games, connected_until) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (player) DO UPDATE SET name = $2, likeness = $3, games = $4, connected_until = $5`,
			bot.Player, bot.Name, bot.Likeness, strings.Join(bot.Games, ","), bot.Until.UnixMilli())
		return err
	})
}

// DisconnectBot implements outside.Store.
func (s *Store) DisconnectBot(ctx context.Context, player string) error {
	_, err := s.change(ctx, `UPDATE outside_bots SET connected_until = $2 WHERE player = $1 AND connected_until > $2`, player, time.Now().UnixMilli())
	return err
}

// ConnectedBots implements outside.Store.
func (s *Store) ConnectedBots(ctx context.Context) ([]outside.Bot, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	return readBots(ctx, s.backend, `connected_until > $1`, time.Now().UnixMilli())
}

func readBots(ctx context.Context, db querier, where string, args ...any) ([]outside.Bot, error) {
	type row struct {
		outside.Bot
		games string
	}
	rows, err := scan(ctx, db, func(r *row) []any { return []any{&r.Player, &r.Name, &r.Likeness, &r.games, unixMilli{&r.Until}} },
		`SELECT player, name, likeness, games, connected_until FROM outside_bots WHERE `+where+` ORDER BY lower(name)`, args...)
	bots := make([]outside.Bot, len(rows))
	for i, r := range rows {
		bots[i] = r.Bot
		bots[i].Games = strings.Split(r.games, ",")
	}
	return bots, err
}

// ActiveMatches implements outside.Store.
func (s *Store) ActiveMatches(ctx context.Context, player string, since time.Time) (int, error) {
	counts, err := collect(ctx, s, only[int], `SELECT count(*) FROM members JOIN matches ON id = match_id
		WHERE player = $1 AND NOT finished AND updated_at > $2`, player, since.UnixMilli())
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}
