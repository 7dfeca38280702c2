package sqlstore

import (
	"fmt"
	"sync"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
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
