package club

import (
	"database/sql"
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

// lengthen repeats events 2 to 5 of every match, up to a seq. That is quicker than playing them.
const lengthen = `
	WITH RECURSIVE numbers (n) AS (SELECT 6 UNION ALL SELECT n + 1 FROM numbers WHERE n < %[1]d)
	INSERT INTO events SELECT match_id, n, player, '', json_set(body, '$.seq', n) FROM numbers JOIN events ON seq = 2 + (n - 2) %% 4;
	UPDATE matches SET seq = %[1]d`

// An inbox should cost the same at each length of its matches.
func BenchmarkInbox(b *testing.B) {
	const matches = 48
	for _, length := range []int{10, 3000} {
		b.Run(fmt.Sprint(length, "-events"), func(b *testing.B) {
			ctx, path := b.Context(), filepath.Join(b.TempDir(), "bench.db")
			store, err := sqlstore.Open(ctx, path)
			check.NoError(b, err)
			defer store.Close()
			c := Open(store, 0, slog.New(slog.DiscardHandler))
			defer c.Close()
			for range matches {
				view, err := c.Hall.Create(ctx, ada, match.Request{
					Game: "football", Options: "pitch=junior", Players: map[string]string{"home": "me", "away": "me"},
					Origin: game.Origin{Position: "e2,b3,c3,f3,g3/d10,b8,c8,g8,h8/e6/home"},
				})
				check.NoError(b, err)
				t, err := c.Hall.Open(ctx, view.ID)
				check.NoError(b, err)
				for i, move := range []string{"b3-b4", "b8-b7", "b4-b3", "b7-b8"} {
					check.NoError(b, t.Submit(ctx, ada, match.Action{Seq: i + 1, Action: match.Move, Move: move}))
				}
			}
			db, err := sql.Open("sqlite", path)
			check.NoError(b, err)
			defer db.Close()
			_, err = db.Exec(fmt.Sprintf(lengthen, length))
			check.NoError(b, err)
			for b.Loop() {
				page, err := c.Inbox.Page(ctx, []string{ada}, false, "", PageLength)
				if err != nil || len(page.Matches) != matches || page.Matches[0].Seq != length {
					b.Fatal(page, err)
				}
			}
		})
	}
}
