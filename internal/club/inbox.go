package club

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// InboxStore keeps a listing beside each match.
type InboxStore interface {
	// List returns a page of a person's matches.
	List(ctx context.Context, q matchlog.ListQuery) ([]matchlog.Row, error)
	// Listed lists the matches that are open to anyone, the newest first.
	Listed(ctx context.Context, limit int) ([]matchlog.Row, error)
	// AddListing gives a match its listing, unless it has one.
	AddListing(ctx context.Context, match, listing string, awaited []string) error
	// MarkSeen notes that a person has seen a match's result.
	MarkSeen(ctx context.Context, match string, players []string) error
	// Follow calls changed with each match that changes on some lists, or with "" if any may have, until stop is called.
	// The followers of a list are called in the order in which they came, and must not block.
	Follow(lists []string, changed func(match string)) (stop func())
}

// Inbox lists a person's matches from their listings, so its cost does not depend on their length.
type Inbox struct {
	store  InboxStore
	hall   *table.Hall
	logger *slog.Logger
}

// PageLength is the most matches on one page.
const PageLength = 100

// MatchPage is a part of a person's list.
type MatchPage struct {
	Matches []Listing `json:"matches"`
	Next    string    `json:"next,omitempty" doc:"Give this as after for the next page. The last page has none."`
}

// Page returns up to limit of a person's current or finished matches, after an earlier page's Next.
func (in Inbox) Page(ctx context.Context, players []string, finished bool, after string, limit int) (MatchPage, error) {
	place, err := parsePlace(after)
	if err != nil {
		return MatchPage{}, err
	}
	rows, err := in.read(ctx, func() ([]matchlog.Row, error) {
		return in.store.List(ctx, matchlog.ListQuery{Players: players, Finished: finished, After: place, Limit: limit + 1})
	})
	var page MatchPage
	if len(rows) > limit {
		rows, page.Next = rows[:limit], placeText(rows[limit-1].Place)
	}
	page.Matches = in.listings(rows, players)
	return page, err
}

// Find returns a match if it is among a person's current ones.
func (in Inbox) Find(ctx context.Context, players []string, id string) ([]Listing, error) {
	rows, err := in.read(ctx, func() ([]matchlog.Row, error) {
		return in.store.List(ctx, matchlog.ListQuery{Players: players, Match: id, Limit: 1})
	})
	return in.listings(rows, players), err
}

// MarkSeen notes that a person has seen a match's result. Before the end it does nothing.
func (in Inbox) MarkSeen(ctx context.Context, players []string, id string) error {
	return in.store.MarkSeen(ctx, id, players)
}

const placeForm = "%d.%d.%s"

func placeText(p matchlog.Place) string {
	return fmt.Sprintf(placeForm, p.Section, p.Updated.UnixMilli(), p.Match)
}

func parsePlace(text string) (p matchlog.Place, err error) {
	if text == "" {
		return p, nil
	}
	var ms int64
	if _, err := fmt.Sscanf(text, placeForm, &p.Section, &ms, &p.Match); err != nil || p.Section < 0 || p.Section > matchlog.SectionRest {
		return p, match.Refuse(match.Invalid, "bad-page", "after takes the next of an earlier page, not %.40q", text)
	}
	p.Updated = time.UnixMilli(ms)
	return p, nil
}

// unreadable is the listing of a match whose log is damaged, so that the log is not read for every list.
const unreadable = "null"

// read repeats a query until all its rows have listings. Making one may move its match.
func (in Inbox) read(ctx context.Context, query func() ([]matchlog.Row, error)) ([]matchlog.Row, error) {
	for {
		rows, err := query()
		if err != nil {
			return nil, err
		}
		lacking := slices.DeleteFunc(slices.Clone(rows), func(row matchlog.Row) bool { return row.Listing != "" })
		if len(lacking) == 0 {
			return rows, nil
		}
		for _, row := range lacking {
			if err := in.addListing(ctx, row.Match); err != nil {
				return nil, err
			}
		}
	}
}

func (in Inbox) addListing(ctx context.Context, id string) error {
	sum, err := in.hall.ReadSummary(ctx, id)
	if err != nil {
		if ctx.Err() != nil || errors.Is(err, matchlog.ErrUnavailable) {
			return err
		}
		in.logger.Warn("a match is left off the lists", "match", id, "error", err)
		sum = matchlog.Summary{Listing: unreadable}
	}
	return in.store.AddListing(ctx, id, sum.Listing, sum.Awaited)
}

// listings leaves out a match that cannot be read, so that it hides no other.
func (in Inbox) listings(rows []matchlog.Row, players []string) []Listing {
	all := []Listing{}
	for _, row := range rows {
		if l, readable := newListing(row, players); readable {
			if l.Tournament == nil {
				l.Expires = in.hall.Retention.Expiry(row.Status, row.Played, row.Updated)
			}
			all = append(all, l)
		}
	}
	return all
}
