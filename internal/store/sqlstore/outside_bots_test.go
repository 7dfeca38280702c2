package sqlstore

import (
	"testing"

	"github.com/playfield/playfield/internal/club/outside"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestABotKeepsItsNameUntilItsProfileIsDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, ctx := open(), t.Context()
		bots := outside.Registry{Store: s, MaxConnected: 2, MaxMatches: 1}
		must(t, bots.Connect(ctx, "ada", "Flyer", nil))
		must(t, bots.Connect(ctx, "ada", "Kicker", nil))
		found, err := bots.Find(ctx, "kicker", "football")
		must(t, err)
		check.Equal(t, "the player", found.Player, "ada")

		must(t, s.DisconnectBot(ctx, "ada"))
		_, err = bots.Find(ctx, "kicker", "football")
		check.Equal(t, "it is found when it has left", err == nil, false)
		check.Equal(t, "another gets its name", bots.Connect(ctx, "bo", "Kicker", nil) == nil, false)
		_, err = s.DeletePerson(ctx, "ada")
		must(t, err)
		must(t, bots.Connect(ctx, "bo", "Kicker", nil))
	})
}
