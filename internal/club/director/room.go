package director

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// leastDowntime is above the gaps that a busy server leaves in its notes of when it was up.
const leastDowntime = 5 * time.Second

// room is one tournament's log, in memory.
type room struct {
	director *Director
	id       string
	users    int

	// writing is held to replace latest, which readers take without waiting.
	writing sync.Mutex
	latest  atomic.Pointer[Snapshot]
}

func newRoom(d *Director, id string) *room {
	r := &room{director: d, id: id}
	r.latest.Store(newSnapshot(new(tournament.Tournament), id, "", time.Time{}))
	return r
}

func (r *room) publish(s *Snapshot) { close(r.latest.Swap(s).outdated) }

// refresh reads the events that other servers have appended.
func (r *room) refresh(ctx context.Context) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	return r.catchUp(ctx)
}

func (r *room) catchUp(ctx context.Context) error {
	known := r.latest.Load()
	header, events, err := readLog(ctx, r.director.store, r.id, known.Seq)
	if known.Seq > 0 && (errors.Is(err, errNoTournament) || errors.Is(err, matchlog.ErrRewound)) {
		r.publish(newSnapshot(new(tournament.Tournament), r.id, "", time.Time{}))
	}
	if err != nil || len(events) == 0 {
		return err
	}
	t, err := known.ApplyAll(events)
	if err != nil {
		return fmt.Errorf("tournament %s: %w", r.id, err)
	}
	r.publish(newSnapshot(t, r.id, header.Code, events[len(events)-1].At))
	return nil
}

func readLog(ctx context.Context, store Store, id string, after int) (matchlog.Header, []tournament.Event, error) {
	header, entries, err := store.ReadTournament(ctx, id, after)
	if errors.Is(err, matchlog.ErrNotFound) {
		return header, nil, errNoTournament
	}
	if header.Format > tournament.Version {
		return header, nil, match.Refuse(match.Invalid, "newer-format", "this tournament was stored by a newer Playfield (format %d)", header.Format)
	}
	events := make([]tournament.Event, len(entries))
	for i, entry := range entries {
		events[i].Player, events[i].ActionID = entry.Player, entry.ActionID
		if err := json.Unmarshal(entry.Body, &events[i]); err != nil {
			return header, nil, fmt.Errorf("event %d of tournament %s: %w", after+1+i, id, err)
		}
	}
	return header, events, err
}

// draft is a tournament with events that are not stored yet.
type draft struct {
	*tournament.Tournament
	now    time.Time
	events []tournament.Event
}

func (d *draft) add(e tournament.Event) error {
	next, err := d.Apply(e)
	if err == nil {
		d.Tournament, d.events = next, append(d.events, e)
	}
	return err
}

func (d *draft) addDue() error {
	for {
		e, due := d.Due(d.now, table.NewID)
		if !due {
			return nil
		}
		if err := d.add(e); err != nil {
			return err
		}
	}
}

// commit is the only way in which a tournament changes. It stores what decide adds, with all that
// is due before and after, and decides again if another server wrote first.
func (r *room) commit(ctx context.Context, decide func(*draft) error) (*Snapshot, error) {
	r.writing.Lock()
	defer r.writing.Unlock()
	for {
		known := r.latest.Load()
		if known.Seq == 0 {
			return nil, errNoTournament
		}
		d := &draft{Tournament: known.Tournament, now: time.Now()}
		for _, step := range []func(*draft) error{r.giveBackDowntime, (*draft).addDue, decide, (*draft).addDue} {
			if err := step(d); err != nil {
				return nil, err
			}
		}
		if len(d.events) == 0 {
			return known, nil
		}
		err := r.append(d.events)
		if !errors.Is(err, matchlog.ErrConflict) {
			return r.latest.Load(), err
		}
		if err := r.catchUp(ctx); err != nil {
			return nil, err
		}
	}
}

// giveBackDowntime leaves a league alone, whose deadlines are dates.
func (r *room) giveBackDowntime(d *draft) error {
	if down := r.director.hall.Downtime(r.latest.Load().updated, d.now); down >= leastDowntime && d.Request.Pace != match.PaceDays {
		if e, due := d.Downtime(down, d.now); due {
			return d.add(e)
		}
	}
	return nil
}

// append stores events together with the matches that they name, so that no view leads to a match that is missing.
func (r *room) append(events []tournament.Event) error {
	before := r.latest.Load()
	t, err := before.ApplyAll(events)
	if err != nil {
		return err
	}
	code := before.code
	if before.Seq == 0 {
		code = table.NewTournamentCode()
	}
	after := newSnapshot(t, r.id, code, events[len(events)-1].At)
	change, err := changeOf(before, after, events)
	if err != nil {
		return err
	}
	matches, err := newMatches(before, after)
	if err == nil {
		err = r.director.store.Append(change, matches...)
	}
	if err == nil {
		r.publish(after)
	}
	return err
}

func changeOf(before, after *Snapshot, events []tournament.Event) (matchlog.Change, error) {
	listing, err := json.Marshal(listingOf(after))
	change := matchlog.Change{
		Match: after.ID, After: before.Seq, Header: matchlog.Header{Format: tournament.Version, Code: after.code}, Stage: new(after.stage()),
		Summary: matchlog.Summary{Updated: after.updated, Listing: string(listing)}, Lists: []string{matchlog.TournamentList(after.ID)},
	}
	for _, e := range events {
		body, err := json.Marshal(e)
		if err != nil {
			return change, err
		}
		change.Entries = append(change.Entries, matchlog.Entry{Player: e.Player, ActionID: e.ActionID, Body: body})
	}
	var earlier []string
	if before.Seq > 0 {
		earlier = before.Players()
	}
	for _, player := range without(after.Players(), earlier) {
		change.Joined = append(change.Joined, matchlog.Member{Player: player})
	}
	change.Left = without(earlier, after.Players())
	return change, err
}

// without takes two sorted lists.
func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(item string) bool {
		_, found := slices.BinarySearch(some, item)
		return found
	})
}
