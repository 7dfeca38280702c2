package sqlstore

import (
	"fmt"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// fill stores 24 open tables of Ada's and then finished matches, all of them hers too.
const fill = `
	WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
	INSERT INTO matches (id, format, secret, seq, status, played, listed, created_at, updated_at, outcome)
	SELECT 'm' || n, 1, '', 1, CASE WHEN n > 24 THEN 'over' ELSE 'waiting' END, n > 24, n <= 24, 1000 + n, 1000 + n, '' FROM numbers;
	INSERT INTO members (player, match_id, name, finished) SELECT 'ada', id, '', played FROM matches;
	INSERT INTO members (player, match_id, name, finished) SELECT 'guest of ' || id, id, '', played FROM matches;
	INSERT INTO events (match_id, seq, player, action_id, body) SELECT id, 1, 'ada', '', '{}' FROM matches`

// The time of each should be about the same at both sizes.
func BenchmarkStoredMatches(b *testing.B) {
	for _, name := range []string{"sqlite", "postgres"} {
		for _, size := range []int{1000, 100_000} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				s := databases[name](b)()
				_, err := s.writer.Exec(fmt.Sprintf(fill, size))
				must(b, err)
				if s.Shared() {
					_, err = s.writer.Exec(`VACUUM ANALYZE`) // As autovacuum would have.
					must(b, err)
				}
				b.Run("front-page", func(b *testing.B) {
					for b.Loop() {
						readFrontPage(b, s)
					}
				})
				b.Run("expiry", func(b *testing.B) {
					for b.Loop() {
						if ids, err := s.Expired(b.Context(), matchlog.Cutoffs{Unplayed: time.UnixMilli(1011), Seated: time.UnixMilli(1011), Any: time.UnixMilli(1006)}); len(ids) != 10 {
							b.Fatal(ids, err)
						}
					}
				})
			})
		}
	}
}

// readFrontPage asks all that the lobby does.
func readFrontPage(b *testing.B, s *Store) {
	ctx := b.Context()
	person, err := s.PersonOf(ctx, "ada")
	must(b, err)
	mine, err := s.List(ctx, matchlog.ListQuery{Players: person.Players, Limit: 100})
	must(b, err)
	open, err := s.Listed(ctx, 50)
	if len(mine) != 24 || len(open) != 24 {
		b.Fatal(mine, open, err)
	}
}
