package table

import (
	"context"

	"github.com/playfield/playfield/internal/play/match"
)

// PeopleOf returns what is known of a match's people beyond its log.
type PeopleOf func(ctx context.Context, id string) match.People

// anybody is for a hall that knows only logs, as a device's does.
type anybody struct{}

func (anybody) Deleted(string) (bool, error)      { return false, nil }
func (anybody) MaySeat(_, _ string) (bool, error) { return true, nil }
func (anybody) Invite(_, _ string) (bool, error)  { return true, nil }

// newRematch returns the first events of the match that an event grants.
func (t *Table) newRematch(granted match.Event) ([]match.Event, error) {
	var people match.People = anybody{}
	if t.hall.People != nil {
		people = t.hall.People(t.hall.ctx, t.journal.id)
	}
	return t.journal.match.Rematch(granted, people, draw)
}
