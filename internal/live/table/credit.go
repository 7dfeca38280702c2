package table

import (
	"context"

	"github.com/playfield/playfield/internal/play/match"
)

// JoinFor lets a player take a seat for somebody at their device, who gets its result, or with no owner for a guest.
// A repeat changes nothing.
func (t *Table) JoinFor(ctx context.Context, player, owner string, join match.Action) error {
	defer t.lock()()
	join.Seq = t.journal.match.Seq
	if owner == player && len(t.journal.match.Seats.HeldBy(player)) == 0 {
		return t.submit(ctx, player, join)
	}
	if err := t.journal.match.CheckOwner(join.Seat, owner); err != nil {
		return err
	}
	join.Beside = true
	if err := t.submit(ctx, player, join); err != nil {
		return err
	}
	return t.settle(ctx, func() error {
		if s := t.journal.match.Seats.Named(join.Seat); s != nil && s.Person() == owner {
			return nil
		}
		e, err := t.referee().Credit(player, join.Seat, owner)
		if err != nil {
			return err
		}
		return t.commit(e)
	})
}
