package browser

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

func (d *Device) Pawns(seat string) []string {
	d.T.Helper()
	return Eval[[]string](d, `[...document.querySelectorAll(".board [data-pawn][data-seat=%s]")].map((p) => p.dataset.pawn)`, seat)
}

func (d *Device) LastMove() match.Event {
	d.T.Helper()
	moves := d.Events(match.Moved)
	return moves[len(moves)-1]
}

// Party is who plays a match by tapping: a device for each seat of a person.
type Party map[string]*Device

func (p Party) any() *Device {
	for _, d := range p {
		return d
	}
	return nil
}

// PlayUntil taps out each person's turn, and returns the match once a device
// waits in a state that is done, or it is over. At every stop, what is drawn is
// compared with the server's position.
func (p Party) PlayUntil(done func(table.View) bool) table.View {
	p.any().T.Helper()
	for {
		view := p.any().Match()
		d, personInTurn := p[view.Turn]
		switch {
		case view.Status == match.StatusOver:
			for _, d := range p {
				d.See(".result")
				d.CheckDrawing(view)
			}
			return view
		case !personInTurn:
			p.any().AwaitSeqAfter(view.Seq)
		case d.PlaysItself(view):
			d.AwaitSeqAfter(view.Seq)
		case d.Offers(view):
			d.CheckDrawing(view)
			if done != nil && done(view) {
				return view
			}
			d.TakeTurn(view)
			d.AwaitSeqAfter(view.Seq)
		}
	}
}

func (p Party) PlayToEnd() table.View {
	p.any().T.Helper()
	return p.PlayUntil(nil)
}

func (d *Device) AwaitSeqAfter(seq int) {
	d.T.Helper()
	Await[bool](d, `document.querySelector(".match")?.dataset.seq > %d`, seq)
}

// Offers waits until the device offers the turn at this seq, or has gone past it.
func (d *Device) Offers(match table.View) bool {
	d.T.Helper()
	return Await[string](d, `((page) => page?.seq > %[1]d ? "past" : page?.seq == %[1]d && page.state == "offer" && "offer")
		(document.querySelector(".match")?.dataset)`, match.Seq) == "offer"
}

// PlaysItself reports whether there is only one move, which the page must play without a tap.
func (d *Device) PlaysItself(view table.View) bool {
	d.T.Helper()
	if view.Roll == 0 {
		return false
	}
	legal, err := d.stateOf(view).Moves(view.Roll)
	Must(d.T, err)
	return len(legal) == 1
}

func (d *Device) TakeTurn(match table.View) {
	d.T.Helper()
	switch {
	case match.Needs == game.NeedsLineUp:
		d.Press("ready")
	case match.Needs == game.NeedsRoll:
		d.Press("roll")
	case match.Game == "football":
		d.TapFootballMove(d.GoodMove(match))
	default:
		d.TapAeroplaneMove(d.GoodMove(match))
	}
}

func (d *Device) stateOf(match table.View) game.State {
	d.T.Helper()
	g, err := games.Find(match.Game)
	Must(d.T, err)
	state, err := g.Resume(match.Rules, match.Standing)
	Must(d.T, err)
	return state
}

func (d *Device) GoodMove(match table.View) string {
	d.T.Helper()
	move, err := d.stateOf(match).Suggest(d.T.Context(), game.Bot{Level: 2, Seed: uint64(match.Seq)}, match.Roll)
	Must(d.T, err)
	return move
}

func Spot(field string) string { return fmt.Sprintf(".board [data-spot=%s]", field) }

func Target(kind, field string) string {
	return fmt.Sprintf(".board [data-target=%s][data-field=%s]", kind, field)
}

// TapFootballMove taps the bounces that a move names, which only a seat that aims can do.
func (d *Device) TapFootballMove(move string) {
	d.T.Helper()
	d.See(".board [data-target], .board [data-cue]")
	run, kick, kicks := strings.Cut(move, ":")
	if from, to, runs := strings.Cut(run, "-"); runs {
		d.Tap(Spot(from))
		d.See(".board [data-cue=chosen]")
		d.Tap(Spot(to))
		d.See(Button("undo-run"))
	}
	if !kicks {
		d.Press("end-turn")
		return
	}
	route := strings.Split(kick, ":")
	for _, bounce := range route[:len(route)-1] {
		d.Tap(Target("bounce", bounce))
		d.See(".board [data-target]")
	}
	d.Tap(Spot(route[len(route)-1]))
	// The first tap on a team-mate who can run only chooses it.
	if d.Count(Button("pass-ball")) > 0 && d.Count(".match[data-state=offer]") > 0 {
		d.Press("pass-ball")
	}
}

func (d *Device) TapAeroplaneMove(move string) {
	d.T.Helper()
	from := move[len("6:"):strings.Index(move, "-")]
	plane := fmt.Sprintf(".board [data-movable][data-plane=%q]", from)
	destination := fmt.Sprintf(".board [data-target][data-move=%q]", move)
	d.See(plane)
	if d.Count(destination) == 0 {
		d.Tap(plane)
	}
	d.Tap(destination)
}

func (d *Device) CheckDrawing(match table.View) {
	d.T.Helper()
	if match.Game == "football" {
		d.checkPitch(match)
	} else {
		d.checkAirfield(match)
	}
}

func (d *Device) CheckSame(what string, drawn, want []string) {
	d.T.Helper()
	slices.Sort(drawn)
	slices.Sort(want)
	if !slices.Equal(drawn, want) {
		d.T.Fatalf("on the %s, %s: drawn %q, want %q", d.Screen.Name, what, drawn, want)
	}
}

func (d *Device) checkPitch(match table.View) {
	d.T.Helper()
	parts := strings.Split(match.Position, "/")
	drawn := Eval[[][]string](d, "probe.pawns(%q.split(','))", strings.Join(match.Seats, ","))
	for i, seat := range match.Seats {
		if parts[i] != "-" {
			d.CheckSame(seat+"'s pawns", drawn[i], strings.Split(parts[i], ","))
		}
	}
	if match.Needs == game.NeedsMove {
		d.See(fmt.Sprintf(".board [data-ball=%s]", parts[2]))
	}
}

var Colours = []string{"blue", "yellow", "green", "red"}

// FieldOf names a plane's field as the probe does, by the formula in the rules.
func FieldOf(seat string, step int) string {
	if step >= 1 && step <= 50 {
		return fmt.Sprint("ring ", (13*slices.Index(Colours, seat)+step-1)%52)
	}
	return fmt.Sprint(seat, " ", step)
}

func (d *Device) checkAirfield(match table.View) {
	d.T.Helper()
	drawn := Eval[[]struct{ Steps, Fields []string }](d, "probe.planes(%q.split(','))", strings.Join(match.Seats, ","))
	for i, seat := range match.Seats {
		steps := strings.Split(strings.Split(match.Position, "/")[slices.Index(Colours, seat)], ",")
		var fields []string
		for _, text := range steps {
			if step, err := strconv.Atoi(text); err == nil && step < 56 {
				fields = append(fields, FieldOf(seat, step))
			}
		}
		d.CheckSame(seat+"'s steps in "+match.Position, drawn[i].Steps, steps)
		d.CheckSame(seat+"'s fields in "+match.Position, drawn[i].Fields, fields)
	}
}

func (d *Device) Events(kind match.EventType) []match.Event {
	d.T.Helper()
	var all []match.Event
	if d.KeepsMatches {
		all = d.StoredEvents(d.MatchID())
	} else {
		all = Get[table.Update](d.Site, d.MatchID()+"/events").Events
	}
	return slices.DeleteFunc(all, func(e match.Event) bool { return e.Type != kind })
}

// After returns a condition that holds once the match has that many events.
func After(events int) func(table.View) bool {
	return func(match table.View) bool { return match.Seq >= events }
}

func Needs(need game.Need) func(table.View) bool {
	return func(match table.View) bool { return match.Needs == need }
}

func Face(roll int) string { return fmt.Sprintf(`.die-pad[data-due] [data-roll="%d"]`, roll) }
