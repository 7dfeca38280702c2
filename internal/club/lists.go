package club

import (
	"context"
	"errors"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// ListStore knows which matches are on whose list. The players of one person share theirs.
type ListStore interface {
	PersonOf(ctx context.Context, player string) (identity.Person, error)
	// History lists a player's finished matches that had a move, the latest first.
	History(ctx context.Context, player string, limit int) ([]matchlog.Finished, error)
	// Forget takes a match off a player's list, and erases it if it was on nobody else's.
	Forget(ctx context.Context, match, player string) (erased bool, err error)
}

// Lists shows players their matches.
type Lists struct {
	store ListStore
	hall  *table.Hall
}

// ForeseeForgetting returns what Forget would now do.
func (l Lists) ForeseeForgetting(ctx context.Context, id string, person identity.Person) (match.Effect, error) {
	t, err := l.hall.Open(ctx, id)
	if err == nil {
		return t.ForeseeWithdrawal(person.Players)
	}
	if errors.Is(err, matchlog.ErrUnavailable) {
		return "", err
	}
	return match.Unlists, nil
}

// Forget takes a match off a person's list. The others keep theirs, and are not left
// waiting. If an effect is expected and it would have another, it does nothing.
func (l Lists) Forget(ctx context.Context, id string, person identity.Person, expect match.Effect) error {
	if person.ID == "" {
		return match.ErrNoToken
	}
	// A match that cannot be read can still be forgotten.
	if t, err := l.hall.Open(ctx, id); err == nil {
		if err := t.Withdraw(person.Players, expect); err != nil {
			return err
		}
	} else if errors.Is(err, matchlog.ErrUnavailable) {
		return err
	}
	erased, err := l.store.Forget(ctx, id, person.ID)
	if erased {
		l.hall.Erased(id)
	}
	return err
}
