package sqlstore

import (
	"fmt"
	"sync"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/profile"
	"github.com/playfield/playfield/internal/tests/check"
)

func personOf(t *testing.T, s *Store, hash string) identity.Person {
	t.Helper()
	person, err := s.PersonOf(t.Context(), hash)
	must(t, err)
	return person
}

func TestJoiningIsSymmetricAndTakesWholePersons(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		must(t, s.AddSpareKey(t.Context(), "spare", "d"))
		for _, pair := range [][2]string{{"b", "a"}, {"c", "d"}, {"d", "b"}, {"a", "c"}, {"e", "e"}} {
			must(t, s.JoinPersons(t.Context(), pair[0], pair[1]))
		}
		for hash, own := range map[string]string{"a": "a", "c": "c", "spare": "d"} {
			check.Equal(t, hash, personOf(t, s, hash), identity.Person{ID: "a", Players: []string{"a", "b", "c", "d"}, Own: own})
		}
		for _, alone := range []string{"e", "f"} {
			check.Equal(t, alone, personOf(t, s, alone), identity.NewPerson(alone))
		}
	})
}

func TestJoinsThatRaceOnTwoServersMakeOnePersonOfBoundedSize(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		servers := []*Store{open(), open()}
		player := func(i int) string { return fmt.Sprintf("p%02d", i) }
		var joining sync.WaitGroup
		for i := 1; i < identity.MaxPlayers; i++ {
			joining.Go(func() {
				if err := servers[i%2].JoinPersons(t.Context(), player(i), player(i-1)); err != nil {
					t.Error(err)
				}
			})
		}
		joining.Wait()
		check.Equal(t, "the players", len(personOf(t, servers[0], player(7)).Players), identity.MaxPlayers)
		wantError(t, servers[1].JoinPersons(t.Context(), "late", player(7)), identity.ErrTooManyPlayers)
		check.Equal(t, "the refused player", personOf(t, servers[0], "late"), identity.NewPerson("late"))
		must(t, servers[1].JoinPersons(t.Context(), player(1), player(9)))
	})
}

func TestJoinedPersonsShareTheirItemsUntilDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, ctx := open(), t.Context()
		item := func(name string, revision int64, body string) profile.Item {
			return profile.Item{Name: name, Revision: revision, Body: body}
		}
		want := func(player string, want ...profile.Item) {
			t.Helper()
			items, err := s.ProfileItems(ctx, player)
			must(t, err)
			check.Equal(t, player+"'s items", items, profile.Latest(want))
		}
		solved, pitch := item("lesson", 2, "solved"), item("pitch", 1<<50, "\x00")
		must(t, s.MergeProfileItems(ctx, "a", []profile.Item{item("lesson", 1, "helped"), pitch}))
		must(t, s.MergeProfileItems(ctx, "b", []profile.Item{solved}))
		must(t, s.MergeProfileItems(ctx, "c", []profile.Item{pitch}))
		must(t, s.JoinPersons(ctx, "a", "b"))
		want("a", solved, pitch)
		must(t, s.MergeProfileItems(ctx, "b", []profile.Item{item("pitch", 1<<50, "")}))
		must(t, s.MergeProfileItems(ctx, "a", []profile.Item{item("lesson", 1, "helped"), pitch}))
		want("b", solved, item("pitch", 1<<50, ""))

		_, err := s.DeletePerson(ctx, "b")
		must(t, err)
		wantError(t, s.MergeProfileItems(ctx, "a", []profile.Item{solved}), identity.ErrDeleted)
		wantError(t, s.JoinPersons(ctx, "c", "a"), identity.ErrDeleted)
		want("a")
		want("c", pitch)
	})
}
