package club

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

// InboxNews is a change to a person's list.
type InboxNews struct {
	Type    string    `json:"type" enum:"list,changes,open"`
	Matches []Listing `json:"matches"`
	More    bool      `json:"more,omitempty" doc:"The list goes on in the next message."`
	Removed []string  `json:"removed,omitempty" doc:"The ids of matches that have left the list."`
}

// newsPause lets a burst of changes, such as a bot's roll and move, share one reading.
const newsPause = 100 * time.Millisecond

// Players finds a person's players, which linking may add to.
type Players func(context.Context) ([]string, error)

// Follow sends a person's current matches and then each change to them, and with open the open tables too,
// until ctx ends or something fails. It keeps no state that a new call would miss.
func (c *Club) Follow(ctx context.Context, players Players, open bool, send func(InboxNews) error) error {
	f := &follower{
		club: c, findPlayers: players, send: send, unfollow: func() {},
		woken: make(chan struct{}, 1), changed: map[string]bool{"": true},
	}
	defer func() { f.unfollow() }()
	var hostsMayMove <-chan time.Time
	if open {
		defer c.Tables.follow(f.wake)()
		hostsMayMove = time.Tick(hostCheck)
	}
	for {
		err := f.sendOwn(ctx)
		if err == nil && open {
			err = f.sendOpen(ctx)
		}
		if err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case <-time.After(newsPause):
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-f.woken:
		case <-hostsMayMove:
		}
	}
}

// follower is only woken, and reads at its own pace, so a slow one holds nobody up.
type follower struct {
	club        *Club
	findPlayers Players
	players     []string
	unfollow    func()
	send        func(InboxNews) error
	woken       chan struct{}
	// open is the last list of open tables that was sent, or nil.
	open []Listing

	mu sync.Mutex
	// changed has the matches to read again, and "" if all must be.
	changed map[string]bool
}

func (f *follower) note(match string) {
	f.mu.Lock()
	f.changed[match] = true
	f.mu.Unlock()
	f.wake()
}

func (f *follower) wake() {
	select {
	case f.woken <- struct{}{}:
	default:
	}
}

func (f *follower) sendOwn(ctx context.Context) error {
	f.mu.Lock()
	changed := slices.Sorted(maps.Keys(f.changed))
	clear(f.changed)
	f.mu.Unlock()
	if len(changed) == 0 {
		return nil
	}
	if changed[0] == "" {
		return f.sendList(ctx)
	}
	news := InboxNews{Type: "changes", Matches: []Listing{}}
	for _, id := range changed {
		found, err := f.club.Inbox.Find(ctx, f.players, id)
		if err != nil {
			return err
		}
		news.Matches = append(news.Matches, found...)
		if len(found) == 0 {
			news.Removed = append(news.Removed, id)
		}
	}
	return f.send(news)
}

func (f *follower) sendList(ctx context.Context) error {
	players, err := f.findPlayers(ctx)
	if err != nil {
		return err
	}
	// Following begins before the reading, so that no change falls between them.
	f.unfollow()
	f.players, f.unfollow = players, f.club.Inbox.store.Follow(players, f.note)
	for after := ""; ; {
		page, err := f.club.Inbox.Page(ctx, f.players, false, after, PageLength)
		if err != nil {
			return err
		}
		after = page.Next
		if err := f.send(InboxNews{Type: "list", Matches: page.Matches, More: after != ""}); err != nil || after == "" {
			return err
		}
	}
}

func (f *follower) sendOpen(ctx context.Context) error {
	tables, err := f.club.Tables.List(ctx)
	if err != nil || f.open != nil && sameTables(tables, f.open) {
		return err
	}
	f.open = tables
	return f.send(InboxNews{Type: "open", Matches: tables})
}
