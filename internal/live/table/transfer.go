package table

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// Transfer is the whole log of a match with one player, on its way to another store.
// Backup files of devices hold it, so its form is promised.
type Transfer struct {
	ID     string          `json:"id"`
	Format int             `json:"format"`
	Secret string          `json:"secret"`
	Events []TransferEvent `json:"events"`
}

// TransferEvent is an event with what a log keeps beside it.
type TransferEvent struct {
	Player   string          `json:"player" doc:"Empty for a bot or a clock. For a credit, the owner."`
	ActionID string          `json:"action_id"`
	Body     json.RawMessage `json:"body"`
}

const (
	// maxSecret is above the length of any that we make.
	maxSecret = 128
	// maxYear leaves room for the times that follow from an event's, since JSON's years have four digits.
	maxYear = 9000
)

var errDiverged = match.Refuse(match.Stale, "diverged", "another match has that id, or this one has gone on differently")

// Decode returns the events, with those of the transfer's player as the given one's. The owners of seats are as it claims.
func (t Transfer) Decode(player string) ([]match.Event, error) {
	switch {
	case t.Format > match.Format:
		return nil, newerFormat(t.Format)
	case len(t.ID) != idLength, strings.Trim(t.ID, idCharacters) != "", len(t.Secret) > maxSecret, len(t.Events) == 0:
		return nil, match.Refuse(match.Invalid, "bad-log", "a log has a match's id, its secret and at least one event")
	}
	events := make([]match.Event, len(t.Events))
	for i, stored := range t.Events {
		if err := json.Unmarshal(stored.Body, &events[i]); err != nil {
			return nil, match.Refuse(match.Invalid, "bad-log", "event %d is damaged: %v", i+1, err)
		}
		if year := events[i].At.UTC().Year(); year < 1 || year > maxYear {
			return nil, match.Refuse(match.Invalid, "bad-log", "event %d is dated in the year %d", i+1, year)
		}
		events[i].ActionID = stored.ActionID
		switch {
		case i > 0 && events[i].Type == match.Credited:
			events[i].Player = stored.Player
		case i == 0 || stored.Player != "":
			events[i].Player = player
		}
	}
	return events, nil
}

// Import stores those of a match's events that the log lacks, so a repeat changes
// nothing. It judges none of them, and starts no clock or bot.
func (h *Hall) Import(ctx context.Context, id, secret string, events []match.Event) error {
	err := h.importOnce(ctx, id, secret, events)
	if errors.Is(err, matchlog.ErrConflict) {
		err = h.importOnce(ctx, id, secret, events) // The same import came from two tabs.
	}
	if err == nil {
		h.Changed(id)
	}
	return err
}

func (h *Hall) importOnce(ctx context.Context, id, secret string, events []match.Event) error {
	header, entries, err := readLog(ctx, h.log, id, 0)
	if err != nil && !errors.Is(err, errNoMatch) {
		return err
	}
	shared := min(len(entries), len(events))
	if !slices.EqualFunc(entries[:shared], events[:shared], sameEvent) || shared > 0 && header.Secret != secret {
		return errDiverged
	}
	if shared == len(events) {
		return nil
	}
	// Anybody can read a log, and only its player may extend it.
	if shared > 0 && entries[0].Player != events[0].Player {
		return errDiverged
	}
	before, _, err := extend(new(match.Match), "", events[:shared]...)
	var m *match.Match
	var change matchlog.Change
	if err == nil {
		m, change, err = extend(before, "", events[shared:]...)
	}
	if err != nil {
		return match.Refuse(match.Invalid, "bad-log", "%v", err)
	}
	change.Match, change.Header = id, matchlog.Header{Format: m.Format(), Secret: secret}
	change.Summary.Updated = time.Now() // Retention must not go by a device's clock.
	change.Unseen = nil                 // Its player saw it end on the device.
	return h.log.Append(change)
}

func sameEvent(entry matchlog.Entry, e match.Event) bool {
	var stored match.Event
	return json.Unmarshal(entry.Body, &stored) == nil && stored.Type == e.Type && stored.At.Equal(e.At) && stored.Seat == e.Seat &&
		stored.Seed == e.Seed && stored.Roll == e.Roll && stored.Position == e.Position && reflect.DeepEqual(stored.Setup, e.Setup)
}
