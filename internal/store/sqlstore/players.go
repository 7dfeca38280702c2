package sqlstore

import (
	"context"
	"time"
)

// Player is what an operator sees of a player.
type Player struct {
	ID string
	// Name is the one used in the latest match.
	Name       string
	Matches    int
	LastPlayed time.Time
}

// AddSpareKey lets one more token's hash stand for a player.
func (s *Store) AddSpareKey(ctx context.Context, hash, player string) error {
	_, err := s.change(ctx, `INSERT INTO spare_keys (hash, player) VALUES ($1, $2)`, hash, player)
	return err
}

// Players lists the players whose id starts with prefix, the latest first.
func (s *Store) Players(ctx context.Context, prefix string, limit int) ([]Player, error) {
	// This reads every member, so it may take longer than a page would wait.
	return scan(ctx, s.backend, func(p *Player) []any { return []any{&p.ID, &p.Name, &p.Matches, unixMilli{&p.LastPlayed}} }, `
		SELECT player, name, total, updated_at FROM (
			SELECT player, name, updated_at, count(*) OVER (PARTITION BY player) AS total,
				row_number() OVER (PARTITION BY player ORDER BY updated_at DESC) AS age
			FROM members JOIN matches ON id = match_id WHERE substr(player, 1, length($1)) = $1
		) AS ranked WHERE age = 1 ORDER BY updated_at DESC LIMIT $2`, prefix, limit)
}
