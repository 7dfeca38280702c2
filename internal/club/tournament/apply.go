package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/club/tournament/pairing"
	"github.com/playfield/playfield/internal/games"
)

var errBroken = errors.New("it does not fit the events before it")

// ApplyAll is Apply for each event in turn.
func (t *Tournament) ApplyAll(events []Event) (_ *Tournament, err error) {
	for _, e := range events {
		if t, err = t.Apply(e); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Apply returns the tournament after an event. It judges nothing, and fails only on a damaged log or a newer version's.
func (t *Tournament) Apply(e Event) (*Tournament, error) {
	next := *t
	if err := next.apply(e); err != nil {
		return nil, fmt.Errorf("the tournament's event %d, %.20q: %w", e.Seq, e.Type, err)
	}
	next.Seq = e.Seq
	next.noteAction(e)
	return &next, nil
}

func (t *Tournament) noteAction(e Event) {
	switch e.Player {
	case "":
	case t.Organiser:
		t.byOrganiser++
	default:
		t.byOthers++
	}
	if e.ActionID != "" {
		t.lastAction = &pastAction{e.Player, e.ActionID, t.lastAction}
	}
}

func (t *Tournament) apply(e Event) error {
	if e.Seq != t.Seq+1 || (e.Type == Created) != (t.Seq == 0) {
		return errBroken
	}
	switch e.Type {
	case Created:
		return t.applyCreated(e)
	case Joined:
		return t.applyJoined(e)
	case Renamed, Exited, Returned, Teamed:
		return t.applyToEntrant(e)
	case Claimed, Confirmed, Dismissed:
		return t.applyClaim(e)
	case Started:
		return t.applyStarted(e)
	case Paired, Reseated:
		return t.applyTables(e)
	case Decided:
		return t.applyResult(e)
	case Closed:
		t.close(e.Match)
	case Locked, Unlocked:
		t.locked = e.Type == Locked
	case Rang:
		t.status, t.until = StatusBell, e.At.Add(cardboardGrace)
	case Rested:
		t.status, t.until = StatusBreak, e.At.Add(seconds(t.plan.BreakSeconds))
	case Delayed:
		t.until = t.until.Add(seconds(e.Seconds))
	case Paused:
		t.pausedAt = e.At
	case Resumed:
		t.until, t.pausedAt = t.until.Add(e.At.Sub(t.pausedAt)), time.Time{}
	case Finished:
		t.status, t.ended, t.pausedAt, t.claims = StatusOver, e.At, time.Time{}, nil
	default:
		return errors.New("this version of Playfield does not know it")
	}
	return nil
}

func (t *Tournament) applyCreated(e Event) error {
	if e.Version > Version {
		return errors.New("it is from a newer version of Playfield")
	}
	if e.Request == nil {
		return errBroken
	}
	g, err := games.Find(e.Request.Game)
	if err != nil {
		return err
	}
	t.Organiser, t.Request, t.seed, t.gameSeats = e.Player, *e.Request, e.Seed, g.Info().Seats
	t.status, t.created, t.sides = StatusJoining, e.At, map[int][]*Entrant{}
	return t.Request.checkTables(len(t.gameSeats))
}

func (t *Tournament) applyJoined(e Event) error {
	if e.Entrant == nil || e.Entrant.ID <= t.lastID {
		return errBroken
	}
	entrant := *e.Entrant
	if entrant.Kind == Person || entrant.Kind == OutsideBot {
		entrant.player = e.Player
	}
	if _, known := t.sides[entrant.Side]; known && t.status != StatusJoining {
		entrant.since = len(t.rounds) + 1
	} else if t.status != StatusJoining && !entrant.Filler {
		t.draw = append(slices.Clip(t.draw), entrant.Side)
	}
	entrant.Device, t.lastID = t.shareDevice(e.With, e.Seq), entrant.ID
	t.put(entrant.ID, &entrant)
	return nil
}

// shareDevice returns the number of an entrant's device, which is the seq at which it was first shared.
func (t *Tournament) shareDevice(with, seq int) int {
	found := t.entrant(with)
	if found == nil {
		return 0
	}
	neighbour := *found
	neighbour.Device = cmp.Or(neighbour.Device, seq)
	t.put(with, &neighbour)
	return neighbour.Device
}

// put adds or replaces an entrant, or deletes it given nil.
func (t *Tournament) put(id int, e *Entrant) {
	t.sides = maps.Clone(t.sides)
	if old := t.entrant(id); old != nil {
		if t.sides[old.Side] = replace(t.sides[old.Side], id, nil); len(t.sides[old.Side]) == 0 {
			delete(t.sides, old.Side)
		}
	}
	if e != nil {
		t.sides[e.Side] = replace(t.sides[e.Side], id, e)
	}
	t.entrants = replace(t.entrants, id, e)
}

// replace returns a copy of a list in the order of ids, with e, or nobody, as the entrant of that id.
func replace(list []*Entrant, id int, e *Entrant) []*Entrant {
	i, found := slices.BinarySearchFunc(list, id, hasID)
	before, after := list[:i], list[i:]
	if found {
		after = after[1:]
	}
	if e == nil {
		return slices.Concat(before, after)
	}
	return slices.Concat(before, []*Entrant{e}, after)
}

func (t *Tournament) applyToEntrant(e Event) error {
	found := t.entrant(e.ID)
	if found == nil {
		return errBroken
	}
	entrant := *found
	switch e.Type {
	case Teamed:
		return t.applyTeamed(entrant, e.With)
	case Renamed:
		entrant.Name, entrant.Picture = e.Name, e.Picture
	case Returned:
		entrant.Exit, entrant.returned = "", len(t.rounds)
	default:
		entrant.Exit = e.Exit
		if t.status == StatusJoining {
			t.claims = where(t.claims, func(c Claim) bool { return c.Entrant != e.ID })
			t.put(e.ID, nil)
			return nil
		}
	}
	t.put(e.ID, &entrant)
	return nil
}

func (t *Tournament) applyTeamed(entrant Entrant, with int) error {
	if t.entrant(with) == nil || t.status != StatusJoining {
		return errBroken
	}
	partner := *t.entrant(with)
	for _, former := range t.sides[entrant.Side] {
		if moved := *former; moved.ID != entrant.ID {
			moved.Side = partner.Side
			t.put(moved.ID, &moved)
		}
	}
	partner.Side = entrant.Side
	t.put(partner.ID, &partner)
	return nil
}

func (t *Tournament) applyClaim(e Event) error {
	if e.Type == Claimed {
		if e.Claim == nil || t.entrant(e.Claim.Entrant) == nil {
			return errBroken
		}
		claim := *e.Claim
		claim.player, claim.with = e.Player, e.With
		t.claims = append(where(t.claims, func(c Claim) bool { return c.Entrant != claim.Entrant || c.player != claim.player }), claim)
		return nil
	}
	claim, found := t.claim(e.ID)
	if !found {
		return errBroken
	}
	t.claims = where(t.claims, func(c Claim) bool { return c.ID != e.ID && (e.Type == Dismissed || c.Entrant != claim.Entrant) })
	if e.Type == Dismissed {
		return nil
	}
	entrant := *t.entrant(claim.Entrant)
	if claim.Name != "" {
		entrant.Name, entrant.Picture = claim.Name, claim.Picture
	}
	entrant.Kind, entrant.Level, entrant.player, entrant.Device = Person, 0, claim.player, t.shareDevice(claim.with, e.Seq)
	entrant.Exit, entrant.returned = "", len(t.rounds)
	t.put(entrant.ID, &entrant)
	return nil
}

func (t *Tournament) applyStarted(e Event) error {
	if e.Plan == nil || t.status != StatusJoining || len(e.Draw) < 2 || !slices.Equal(slices.Sorted(slices.Values(e.Draw)), t.competitors()) {
		return errBroken
	}
	if e.Plan.Format == Knockout && e.Plan.Rounds != len(pairing.Bracket(len(e.Draw), t.Request.TableSize)) {
		return errBroken
	}
	t.plan, t.draw, t.drawn, t.status, t.until = *e.Plan, e.Draw, len(e.Draw), StatusBreak, e.At
	return nil
}

func (t *Tournament) applyTables(e Event) error {
	if !t.underWay() {
		return errBroken
	}
	if e.Type == Paired {
		if t.plan.Format == Knockout && (len(t.rounds) == t.plan.Rounds || len(e.Tables) != len(t.bracketRound(len(t.rounds)+1))) {
			return errBroken
		}
		t.rounds = append(slices.Clip(t.rounds), slices.Repeat([]*Table{{}}, len(e.Tables)))
		t.status, t.until = StatusPlaying, e.At.Add(seconds(t.plan.RoundSeconds))
	}
	t.open = slices.Clip(t.open)
	unknown := func(side int) bool { return t.sides[side] == nil }
	for i, table := range e.Tables {
		switch {
		case t.table(table.Round, table.Number) == nil, table.Round != len(t.rounds), e.Type == Paired && table.Number != i+1,
			len(table.Sides) > t.Request.TableSize, slices.ContainsFunc(table.Sides, unknown),
			table.Match != "" && len(table.Sides) < 2, table.Result != nil && !table.Result.fits(table.Sides):
			return errBroken
		case table.Match != "":
			t.open = append(t.open, &table)
		}
		t.putTable(&table)
	}
	return nil
}

func (t *Tournament) applyResult(e Event) error {
	found := t.table(e.Round, e.Table)
	if found == nil || e.Result == nil || !e.Result.fits(found.Sides) {
		return errBroken
	}
	table := *found
	table.Result = e.Result
	t.putTable(&table)
	t.close(e.Match)
	return nil
}

func (t *Tournament) putTable(table *Table) {
	t.rounds = slices.Clone(t.rounds)
	t.rounds[table.Round-1] = slices.Clone(t.rounds[table.Round-1])
	t.rounds[table.Round-1][table.Number-1] = table
}

func (t *Tournament) close(match string) {
	t.open = where(t.open, func(table *Table) bool { return table.Match != match })
}
