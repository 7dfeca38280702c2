package sqlstore

import (
	"testing"

	"github.com/playfield/playfield/internal/live/cluster"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestNotesLastUntilTheirServerIsRemoved(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, ctx := listedStore(t, open()), t.Context()
		want := func(want any) func(any, error) {
			return func(got any, err error) {
				t.Helper()
				must(t, err)
				check.Equal(t, "the answer", got, want)
			}
		}
		want(true)(s.Report(ctx, "a", map[string][]byte{"m1": []byte("x"), "m2": []byte("x"), "m3": []byte("old")}))
		want(true)(s.Report(ctx, "b", map[string][]byte{"m3": []byte("own")}))
		want(false)(s.Report(ctx, "a", map[string][]byte{"m2": nil, "m3": []byte("new")}))
		want([]cluster.Note{{Server: "a", Body: []byte("new")}})(s.Notes(ctx, "m3", "b"))
		want([]cluster.Note{})(s.Notes(ctx, "m2", "b"))

		want([]string{})(s.RemoveServer(ctx, cluster.Server{ID: "a", Beat: 1}))
		want([]string{"m3"})(s.RemoveServer(ctx, cluster.Server{ID: "a", Beat: 2}))
		want([]string{})(s.RemoveServer(ctx, cluster.Server{ID: "a", Beat: 2}))
		want([]cluster.Note{{Server: "b", Body: []byte("own")}})(s.Notes(ctx, "m3", "c"))
		want([]cluster.Server{{ID: "b", Beat: 1}})(s.Servers(ctx))
		want(true)(s.Report(ctx, "a", nil))
	})
}
