package club

import (
	"context"
	"errors"
	"log/slog"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
)

// ListStore knows which matches are on whose list.
type ListStore interface {
	// History lists a player's finished matches that had a move, the latest first.
	History(ctx context.Context, player string, limit int) ([]matchlog.Finished, error)
	// Forget takes a match off a player's list, and erases it if it was on nobody else's.
	Forget(ctx context.Context, match, player string) (erased bool, err error)
}

// Lists shows players their matches.
type Lists struct {
	store  ListStore
	hall   *table.Hall
	logger *slog.Logger
}

// Views reads the matches of a list. One that cannot be read is left out, so that it hides no other.
func (l Lists) Views(ctx context.Context, ids []string, player string) ([]table.View, error) {
	views := []table.View{}
	for _, id := range ids {
		switch view, err := l.hall.ReadView(ctx, id, player); {
		case err == nil:
			views = append(views, view)
		case ctx.Err() != nil, errors.Is(err, matchlog.ErrUnavailable):
			return nil, err
		default:
			l.logger.Warn("a match is left off a list", "match", id, "error", err)
		}
	}
	return views, nil
}

// Forget takes a match off a player's list. The others keep theirs, and are not left waiting.
func (l Lists) Forget(ctx context.Context, id, player string) error {
	if player == "" {
		return table.ErrNoToken
	}
	// A match that cannot be read can still be forgotten.
	if t, err := l.hall.Open(ctx, id); err == nil {
		if err := t.Withdraw(player); err != nil {
			return err
		}
	} else if errors.Is(err, matchlog.ErrUnavailable) {
		return err
	}
	erased, err := l.store.Forget(ctx, id, player)
	if erased {
		l.hall.Erased(id)
	}
	return err
}
