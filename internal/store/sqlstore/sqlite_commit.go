package sqlstore

import (
	"context"
	"database/sql"
	"errors"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// prepare saves parsing the statements of every change. They are closed with the database.
func (f *sqliteFile) prepare(ctx context.Context) (err error) {
	f.prepared = map[string]*sql.Stmt{}
	for _, query := range []string{insertEvent, insertMatch, updateMatch, putMember, deleteMember, finishMembers} {
		if f.prepared[query], err = f.store.writer.PrepareContext(ctx, query); err != nil { //nolint:sqlclosecheck
			break
		}
	}
	return err
}

// fileBatch is a transaction, and the prepared statements that it has used so far.
type fileBatch struct {
	tx             *sql.Tx
	prepared, used map[string]*sql.Stmt
}

func (f *sqliteFile) commit(batch []*pendingAppend) error {
	return f.store.transact(context.Background(), func(_ context.Context, tx *sql.Tx) error {
		b := fileBatch{tx, f.prepared, map[string]*sql.Stmt{}}
		for _, pending := range batch {
			pending.result = b.writeTogether(pending.change, pending.alongside)
			if pending.result != nil && !errors.Is(pending.result, matchlog.ErrConflict) {
				return pending.result
			}
		}
		return nil
	})
}

// run returns how many rows a statement changed.
func (b fileBatch) run(next statement) (int64, error) {
	if b.used[next.query] == nil {
		b.used[next.query] = b.tx.Stmt(b.prepared[next.query]) //nolint:sqlclosecheck // The transaction closes it.
	}
	return rowsChanged(b.used[next.query].Exec(next.args...))
}

// writeTogether leaves nothing behind after a conflict, so that the rest of the batch can go on.
func (b fileBatch) writeTogether(change matchlog.Change, alongside []matchlog.Change) error {
	if len(alongside) == 0 {
		return b.write(change)
	}
	if _, err := b.tx.Exec("SAVEPOINT together"); err != nil {
		return err
	}
	for _, c := range append([]matchlog.Change{change}, alongside...) {
		err := b.write(c)
		if errors.Is(err, matchlog.ErrConflict) {
			if _, err := b.tx.Exec("ROLLBACK TO together"); err != nil {
				return err
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b fileBatch) write(c matchlog.Change) error {
	claimed, err := b.run(claim(c))
	if err != nil {
		return err
	}
	if claimed == 0 {
		return matchlog.ErrConflict
	}
	for _, next := range contents(c) {
		if _, err := b.run(next); err != nil {
			return err
		}
	}
	return nil
}
