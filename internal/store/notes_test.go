package store

import (
	"fmt"
	"testing"
)

func TestNotesLastUntilTheirServerIsBuried(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, ctx := listedStore(t, open()), t.Context()
		want := func(want string) func(any, error) {
			return func(got any, err error) {
				t.Helper()
				if text := fmt.Sprintf("%s", got); err != nil || text != want && fmt.Sprint(got) != want {
					t.Fatalf("got %s, %v, want %s", text, err, want)
				}
			}
		}
		want("true")(s.Report(ctx, "a", map[string][]byte{"m1": []byte("x"), "m2": []byte("x"), "m3": []byte("old")}))
		want("true")(s.Report(ctx, "b", map[string][]byte{"m3": []byte("own")}))
		want("false")(s.Report(ctx, "a", map[string][]byte{"m2": nil, "m3": []byte("new")}))
		want("[{a new}]")(s.Notes(ctx, "m3", "b"))
		want("[]")(s.Notes(ctx, "m2", "b"))

		want("[]")(s.Bury(ctx, Server{"a", 1}))
		want("[m3]")(s.Bury(ctx, Server{"a", 2}))
		want("[]")(s.Bury(ctx, Server{"a", 2}))
		want("[{b own}]")(s.Notes(ctx, "m3", "c"))
		want("[{b 1}]")(s.Servers(ctx))
		want("true")(s.Report(ctx, "a", nil))
	})
}
