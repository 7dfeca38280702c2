package table

import "github.com/playfield/playfield/internal/play/match"

// Foresee returns what a player's action would now do.
func (t *Table) Foresee(player string, a match.Action) (match.Consequence, error) {
	defer t.lock()()
	if player == "" {
		return match.Consequence{}, match.ErrNoToken
	}
	return t.referee().Foresee(player, a)
}

// ForeseeWithdrawal returns what Withdraw would now do.
func (t *Table) ForeseeWithdrawal(players []string) (match.Effect, error) {
	defer t.lock()()
	removal, err := t.referee().Remove(players, "")
	return removal.Effect, err
}

// Withdraw ends the part of one person's players in a match between devices, so that nobody
// waits for them. If an effect is expected and it would have another, it does nothing.
func (t *Table) Withdraw(players []string, expect match.Effect) error {
	defer t.lock()()
	err := t.settle(t.hall.ctx, func() error {
		removal, err := t.referee().Remove(players, expect)
		for _, e := range removal.Events {
			if err := t.commit(e); err != nil {
				return err
			}
		}
		return err
	})
	if IsMissing(err) {
		return nil // Nobody waits at a match that has been erased meanwhile.
	}
	return err
}
