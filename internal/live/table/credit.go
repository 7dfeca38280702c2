package table

import (
	"context"

	"github.com/playfield/playfield/internal/play/match"
)

// JoinFor lets a player take a seat for somebody at their device, who gets its result. A repeat changes nothing.
func (t *Table) JoinFor(ctx context.Context, player, owner string, join match.Action) error {
	defer t.lock()()
	if err := t.journal.match.CheckOwner(join.Seat, owner); err != nil {
		return err
	}
	if err := t.submit(ctx, player, join); err != nil {
		return err
	}
	if s := t.journal.match.Seats.Named(join.Seat); s != nil && s.Owner == owner {
		return nil
	}
	e, err := t.referee().Credit(player, join.Seat, owner)
	if err != nil {
		return err
	}
	return t.commit(e)
}
