package device

import (
	"context"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// Change extends one match's log in the page's store.
type Change struct {
	ID string `json:"id"`
	// At After 0 the match is created, with Format and Secret.
	After   int                   `json:"after"`
	Format  int                   `json:"format"`
	Secret  string                `json:"secret"`
	Events  []table.TransferEvent `json:"events"`
	Played  bool                  `json:"played"`
	Outcome string                `json:"outcome" doc:"Empty until the match is over."`
}

// ReadQuery asks for a match's events after a seq.
type ReadQuery struct {
	ID    string `json:"id"`
	After int    `json:"after"`
}

// StoredLog answers a ReadQuery.
type StoredLog struct {
	table.Transfer
	Seq int `json:"seq" doc:"How many events the whole log has, or 0 if there is no such match."`
}

var errNotStored = match.Refuse(match.Invalid, "not-stored", "the browser would not store that, so nothing has changed")

// pageLog implements table.Log.
type pageLog struct{ page Page }

func (l pageLog) Append(change matchlog.Change, alongside ...matchlog.Change) error {
	var changes []Change
	for _, c := range append([]matchlog.Change{change}, alongside...) {
		events := make([]table.TransferEvent, len(c.Entries))
		for i, entry := range c.Entries {
			events[i] = table.TransferEvent{Player: entry.Player, ActionID: entry.ActionID, Body: entry.Body}
		}
		changes = append(changes, Change{
			ID: c.Match, After: c.After, Format: c.Header.Format, Secret: c.Header.Secret, Events: events,
			Played: c.Summary.Played, Outcome: c.Summary.Outcome,
		})
	}
	switch stored, err := l.page.Append(changes); {
	case err != nil:
		return errNotStored
	case !stored:
		return matchlog.ErrConflict
	}
	return nil
}

func (l pageLog) Read(ctx context.Context, id string, after int) (matchlog.Header, []matchlog.Entry, error) {
	stored, err := l.page.Read(ctx, ReadQuery{id, after})
	switch {
	case err != nil:
		return matchlog.Header{}, nil, err
	case stored.Seq == 0:
		return matchlog.Header{}, nil, matchlog.ErrNotFound
	case stored.Seq < after:
		return matchlog.Header{}, nil, matchlog.ErrRewound
	}
	entries := make([]matchlog.Entry, len(stored.Events))
	for i, e := range stored.Events {
		entries[i] = matchlog.Entry{Player: e.Player, ActionID: e.ActionID, Body: e.Body}
	}
	return matchlog.Header{Format: stored.Format, Secret: stored.Secret}, entries, nil
}
