package club

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	// Ratings may differ by firstGap, and by gapPerSecond more for each second that the host has waited.
	firstGap, gapPerSecond = 150, 15
	botOfferedAfter        = 15 * time.Second
	// staleAfter is the age from which a table whose seeker has gone is deleted.
	staleAfter = time.Minute
)

// Matchmaker pairs people who will play anyone. It has no queue: a seeker waits at an open table, and moves only to
// an older one. So two who ask at once meet at one table, and its log settles who gets the seat, on any server.
type Matchmaker struct{ club *Club }

// Search says how a search stands.
type Search struct {
	Match string `json:"match" doc:"Until an opponent is found, the table at which the caller waits. It may change."`
	Found bool   `json:"found"`
	Bot   int    `json:"bot,omitempty" doc:"After a wait, the level of the bot that is nearest to the caller's rating."`
}

// Seek takes one step of a search, and is to be repeated. admit may refuse a new table.
func (mm Matchmaker) Seek(ctx context.Context, person identity.Person, r SearchRequest, admit func() error) (Search, error) {
	wanted, err := r.table()
	if err != nil {
		return Search{}, err
	}
	own, err := mm.ownTable(ctx, person, wanted.Game)
	if err != nil || own.ID != "" && own.Status != match.StatusWaiting {
		return Search{Match: own.ID, Found: true}, err
	}
	if err := mm.club.Ratings.store.CountResults(ctx); err != nil {
		return Search{}, err
	}
	strength, err := mm.strength(ctx, person.ID, wanted.Game)
	if err != nil {
		return Search{}, err
	}
	offers, err := mm.offers(ctx, person, wanted.Game, strength, own)
	if err != nil {
		return Search{}, err
	}
	if len(offers) > 0 && own.ID != "" {
		switch err := mm.close(ctx, own.ID, person); {
		case isOvertaken(err):
			return Search{Match: own.ID}, nil
		case err != nil:
			return Search{}, err
		}
		own = Listing{}
	}
	for _, l := range offers {
		if err := mm.act(ctx, l, person.ID, match.Action{Action: match.Join, Name: r.Name, Picture: r.Picture}); !isOvertaken(err) {
			return Search{Match: l.ID, Found: true}, err
		}
	}
	if own.ID == "" {
		return mm.open(ctx, person, wanted, admit)
	}
	return mm.wait(ctx, own, nearestBot(wanted.Game, strength), r.Bot)
}

// Stop ends a person's searches. A match that has been found is abandoned, unless somebody has moved.
func (mm Matchmaker) Stop(ctx context.Context, person identity.Person) error {
	tables, err := mm.tablesOf(ctx, person)
	for _, l := range tables {
		if !l.Started {
			err = errors.Join(err, mm.forgetUnplayed(ctx, l.ID, person))
		}
	}
	return err
}

func (mm Matchmaker) forgetUnplayed(ctx context.Context, id string, person identity.Person) error {
	for _, harmless := range []match.Effect{match.Deletes, match.Abandons, match.Vacates} {
		if err := mm.club.Lists.Forget(ctx, id, person, harmless); !isOvertaken(err) {
			return err
		}
	}
	return nil
}

// tablesOf lists the unfinished matches that a person's searches have led to.
func (mm Matchmaker) tablesOf(ctx context.Context, person identity.Person) ([]Listing, error) {
	page, err := mm.club.Inbox.Page(ctx, person.Players, false, "", PageLength)
	return slices.DeleteFunc(page.Matches, func(l Listing) bool { return !l.search || l.Result != nil || len(l.You) == 0 }), err
}

// ownTable returns the match that a person has found, or else the table at which they wait, if any.
// Two devices that ask at once make two tables, and it closes the spare one.
func (mm Matchmaker) ownTable(ctx context.Context, person identity.Person, game string) (Listing, error) {
	tables, err := mm.tablesOf(ctx, person)
	tables = slices.DeleteFunc(tables, func(l Listing) bool { return l.Game != game })
	if err != nil || len(tables) == 0 {
		return Listing{}, err
	}
	own := slices.MinFunc(tables, byAge)
	if i := slices.IndexFunc(tables, func(l Listing) bool { return l.Status != match.StatusWaiting }); i >= 0 {
		own = tables[i]
	}
	for _, l := range tables {
		if l.ID != own.ID && l.Status == match.StatusWaiting {
			if err := mm.close(ctx, l.ID, person); err != nil && !isOvertaken(err) {
				return Listing{}, err
			}
		}
	}
	return own, nil
}

func byAge(a, b Listing) int { return cmp.Or(a.Updated.Compare(b.Updated), cmp.Compare(a.ID, b.ID)) }

// offers lists the tables that a person may move to, the nearest in rating first.
func (mm Matchmaker) offers(ctx context.Context, person identity.Person, game string, strength float64, own Listing) ([]Listing, error) {
	tables, err := mm.club.Tables.List(ctx)
	if err != nil {
		return nil, err
	}
	var offers []Listing
	gaps := map[string]float64{}
	for _, l := range tables {
		if !l.search || l.Game != game || person.Has(l.host) || own.ID != "" && byAge(l, own) > 0 {
			continue
		}
		hosts, err := mm.strength(ctx, l.host, game)
		if err != nil {
			return nil, err
		}
		if gaps[l.ID] = math.Abs(hosts - strength); gaps[l.ID] > firstGap+gapPerSecond*time.Since(l.Updated).Seconds() {
			continue
		}
		if welcome, err := mm.welcomes(ctx, l, person.ID); welcome {
			offers = append(offers, l)
		} else if err != nil && !isOvertaken(err) {
			return nil, err
		}
	}
	slices.SortFunc(offers, func(a, b Listing) int { return cmp.Or(cmp.Compare(gaps[a.ID], gaps[b.ID]), byAge(a, b)) })
	return offers, nil
}

// welcomes reports whether a table's host is there, and neither side has refused the other. It closes a table whose host has gone.
func (mm Matchmaker) welcomes(ctx context.Context, l Listing, guest string) (bool, error) {
	present, err := mm.club.Hall.Present(ctx, l.host, l.ID)
	if err == nil && !present && time.Since(l.Updated) >= staleAfter {
		err = mm.close(ctx, l.ID, identity.NewPerson(l.host))
	}
	if err != nil || !present {
		return false, err
	}
	if blocked, err := mm.club.Invitations.eitherBlocks(ctx, l.host, guest); blocked || err != nil {
		return false, err
	}
	t, err := mm.club.Hall.Open(ctx, l.ID)
	if err != nil {
		return false, err
	}
	m := t.Match()
	return !m.Unseated(guest) && len(m.Seats.HeldBy(l.host)) > 0, nil
}

func (mm Matchmaker) strength(ctx context.Context, player, game string) (float64, error) {
	r, err := mm.club.Ratings.current(ctx, game, match.Seat{Holder: player})
	return r.Mean, err
}

func (mm Matchmaker) open(ctx context.Context, person identity.Person, wanted match.Request, admit func() error) (Search, error) {
	if err := admit(); err != nil {
		return Search{}, err
	}
	view, err := mm.club.Hall.Create(ctx, person.ID, wanted)
	if err != nil {
		return Search{}, err
	}
	return Search{Match: view.ID}, mm.attend(ctx, view.ID, person.ID)
}

// wait keeps a seeker at their table, or seats the bot that they have accepted.
func (mm Matchmaker) wait(ctx context.Context, own Listing, level int, takesBot bool) (Search, error) {
	search := Search{Match: own.ID}
	if time.Since(own.Updated) >= botOfferedAfter {
		search.Bot = level
	}
	err := mm.attend(ctx, own.ID, own.host)
	if err == nil && takesBot {
		err = mm.act(ctx, own, own.host, match.Action{Action: match.SeatBot, Level: level})
		search.Found = err == nil
	}
	if isOvertaken(err) {
		err = nil
	}
	return search, err
}

// attend makes a seeker present as a page that polls is: for seconds, and not the minutes that a program gets.
func (mm Matchmaker) attend(ctx context.Context, id, player string) error {
	t, err := mm.club.Hall.Open(ctx, id)
	if err == nil {
		t.Watch(player).Close()
	}
	return err
}

// act is refused if the table has changed since it was listed.
func (mm Matchmaker) act(ctx context.Context, l Listing, player string, a match.Action) error {
	t, err := mm.club.Hall.Open(ctx, l.ID)
	if err != nil {
		return err
	}
	a.Seq = l.Seq
	return t.Submit(ctx, player, a)
}

// close deletes a table, and is refused if somebody has sat down at it.
func (mm Matchmaker) close(ctx context.Context, id string, host identity.Person) error {
	return mm.club.Lists.Forget(ctx, id, host, match.Deletes)
}

// isOvertaken reports whether somebody else changed or deleted a table first.
func isOvertaken(err error) bool {
	refusal, refused := errors.AsType[*match.Refusal](err)
	return refused && (refusal.Kind == match.Stale || refusal.Kind == match.NotFound) || errors.Is(err, matchlog.ErrConflict)
}
