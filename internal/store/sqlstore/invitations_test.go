package sqlstore

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

func TestInvitationsAreCountedAndBlockedBetweenWholePersons(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		must(t, s.JoinPersons(t.Context(), "ada", "ada's phone"))
		want := func(what, host string, day int, guests []string, want ...bool) {
			t.Helper()
			blocked, tooMany, err := s.CountInvitations(t.Context(), host, guests, day, 1)
			must(t, err)
			check.Equal(t, "blocked and too many, "+what, []bool{blocked, tooMany}, want)
		}
		want("at first", "ada", 1, []string{"bo"}, false, false)
		want("from another device", "ada's phone", 1, []string{"cy", "bo"}, false, true)
		want("for who was in a refused request", "ada", 1, []string{"cy"}, false, false)
		want("on the next day", "ada", 2, []string{"bo"}, false, false)
		must(t, s.BlockInvitations(t.Context(), "ada's phone", "bo"))
		want("after a block", "ada", 3, []string{"bo"}, true, false)
		want("the other way", "bo", 3, []string{"ada"}, false, false)
		want("after that", "ada", 3, []string{"bo"}, false, false)
	})
}
