package sqlstore

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	channel = "playfield"
	// idsPerNotification keeps a payload under PostgreSQL's 8,000 bytes.
	idsPerNotification = 300
	// listenerPause is the wait before a listener connects again.
	listenerPause = 500 * time.Millisecond
)

// notifications name all the matches that a transaction changes at once, since
// transactions that notify are committed one at a time.
func (p *postgres) notifications(matches []string) (all []statement) {
	for some := range slices.Chunk(matches, idsPerNotification) {
		all = append(all, bind(`SELECT pg_notify('`+channel+`', $1)`, p.origin+" "+strings.Join(some, " ")))
	}
	return all
}

func (p *postgres) listen(ctx context.Context, changed func(match string), missed func()) {
	for ctx.Err() == nil {
		p.listenOnce(ctx, changed, missed)
		select {
		case <-ctx.Done():
		case <-time.After(listenerPause):
		}
	}
}

// listenOnce lasts as long as one connection. Why that failed shows in every other call.
func (p *postgres) listenOnce(ctx context.Context, changed func(match string), missed func()) {
	conn, err := pgx.ConnectConfig(ctx, p.config)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	inTime := func(work func(context.Context) error) error {
		ctx, cancel := p.inTime(ctx)
		defer cancel()
		return work(ctx)
	}
	subscribe := func(ctx context.Context) error {
		_, err := conn.Exec(ctx, "LISTEN "+channel)
		return err
	}
	receive := func(ctx context.Context) error {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		if origin, matches, _ := strings.Cut(unescaped(notification.Payload), " "); origin != p.origin {
			for match := range strings.FieldsSeq(matches) {
				changed(match)
			}
		}
		return nil
	}

	if err = inTime(subscribe); err == nil {
		missed()
	}
	for err == nil {
		// Silence may be a connection that has died without a word.
		if err = inTime(receive); errors.Is(err, context.DeadlineExceeded) {
			err = inTime(conn.Ping)
		}
	}
}
