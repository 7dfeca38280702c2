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

// party is who plays a match by tapping: a device for each seat of a person.
type party map[string]*device

func (p party) any() *device {
	for _, d := range p {
		return d
	}
	return nil
}

// playUntil taps out each person's turn, and returns the match once a device
// waits in a state that is done, or it is over. At every stop, what is drawn is
// compared with the server's position.
func (p party) playUntil(done func(table.View) bool) table.View {
	p.any().t.Helper()
	for {
		view := p.any().match()
		d, personInTurn := p[view.Turn]
		switch {
		case view.Status == match.StatusOver:
			for _, d := range p {
				d.see(".result")
				d.checkDrawing(view)
			}
			return view
		case !personInTurn:
			p.any().awaitSeqAfter(view.Seq)
		case d.playsItself(view):
			d.awaitSeqAfter(view.Seq)
		case d.offers(view):
			d.checkDrawing(view)
			if done != nil && done(view) {
				return view
			}
			d.takeTurn(view)
			d.awaitSeqAfter(view.Seq)
		}
	}
}

func (p party) playToEnd() table.View {
	p.any().t.Helper()
	return p.playUntil(nil)
}

func (d *device) awaitSeqAfter(seq int) {
	d.t.Helper()
	await[bool](d, `document.querySelector(".match")?.dataset.seq > %d`, seq)
}

// offers waits until the device offers the turn at this seq, or has gone past it.
func (d *device) offers(match table.View) bool {
	d.t.Helper()
	return await[string](d, `((page) => page?.seq > %[1]d ? "past" : page?.seq == %[1]d && page.state == "offer" && "offer")
		(document.querySelector(".match")?.dataset)`, match.Seq) == "offer"
}

// playsItself reports whether there is only one move, which the page must play without a tap.
func (d *device) playsItself(view table.View) bool {
	d.t.Helper()
	if view.Roll == 0 {
		return false
	}
	legal, err := d.stateOf(view).Moves(view.Roll)
	must(d.t, err)
	return len(legal) == 1
}

func (d *device) takeTurn(match table.View) {
	d.t.Helper()
	switch {
	case match.Needs == game.NeedsLineUp:
		d.press("ready")
	case match.Needs == game.NeedsRoll:
		d.press("roll")
	case match.Game == "football":
		d.tapFootballMove(d.goodMove(match))
	default:
		d.tapAeroplaneMove(d.goodMove(match))
	}
}

func (d *device) stateOf(match table.View) game.State {
	d.t.Helper()
	g, err := games.Find(match.Game)
	must(d.t, err)
	state, err := g.Resume(match.Rules, match.Standing)
	must(d.t, err)
	return state
}

func (d *device) goodMove(match table.View) string {
	d.t.Helper()
	move, err := d.stateOf(match).Suggest(d.t.Context(), game.Bot{Level: 2, Seed: uint64(match.Seq)}, match.Roll)
	must(d.t, err)
	return move
}

func spot(field string) string { return fmt.Sprintf(".board [data-spot=%s]", field) }

func target(kind, field string) string {
	return fmt.Sprintf(".board [data-target=%s][data-field=%s]", kind, field)
}

// tapFootballMove taps the bounces that a move names, which only a seat that aims can do.
func (d *device) tapFootballMove(move string) {
	d.t.Helper()
	d.see(".board [data-target], .board [data-cue]")
	run, kick, kicks := strings.Cut(move, ":")
	if from, to, runs := strings.Cut(run, "-"); runs {
		d.tap(spot(from))
		d.see(".board [data-cue=chosen]")
		d.tap(spot(to))
		d.see(button("undo-run"))
	}
	if !kicks {
		d.press("end-turn")
		return
	}
	route := strings.Split(kick, ":")
	for _, bounce := range route[:len(route)-1] {
		d.tap(target("bounce", bounce))
		d.see(".board [data-target]")
	}
	d.tap(spot(route[len(route)-1]))
	// The first tap on a team-mate who can run only chooses it.
	if d.count(button("pass-ball")) > 0 && d.count(".match[data-state=offer]") > 0 {
		d.press("pass-ball")
	}
}

func (d *device) tapAeroplaneMove(move string) {
	d.t.Helper()
	from := move[len("6:"):strings.Index(move, "-")]
	plane := fmt.Sprintf(".board [data-movable][data-plane=%q]", from)
	destination := fmt.Sprintf(".board [data-target][data-move=%q]", move)
	if d.see(plane); d.count(destination) == 0 {
		d.tap(plane)
	}
	d.tap(destination)
}

func (d *device) checkDrawing(match table.View) {
	d.t.Helper()
	if match.Game == "football" {
		d.checkPitch(match)
	} else {
		d.checkAirfield(match)
	}
}

func (d *device) checkSame(what string, drawn, want []string) {
	d.t.Helper()
	slices.Sort(drawn)
	slices.Sort(want)
	if !slices.Equal(drawn, want) {
		d.t.Fatalf("on the %s, %s: drawn %q, want %q", d.screen.name, what, drawn, want)
	}
}

func (d *device) checkPitch(match table.View) {
	d.t.Helper()
	parts := strings.Split(match.Position, "/")
	drawn := eval[[][]string](d, "probe.pawns(%q.split(','))", strings.Join(match.Seats, ","))
	for i, seat := range match.Seats {
		if parts[i] != "-" {
			d.checkSame(seat+"'s pawns", drawn[i], strings.Split(parts[i], ","))
		}
	}
	if match.Needs == game.NeedsMove {
		d.see(fmt.Sprintf(".board [data-ball=%s]", parts[2]))
	}
}

var colours = []string{"blue", "yellow", "green", "red"}

// fieldOf names a plane's field as the probe does, by the formula in the rules.
func fieldOf(seat string, step int) string {
	if step >= 1 && step <= 50 {
		return fmt.Sprint("ring ", (13*slices.Index(colours, seat)+step-1)%52)
	}
	return fmt.Sprint(seat, " ", step)
}

func (d *device) checkAirfield(match table.View) {
	d.t.Helper()
	drawn := eval[[]struct{ Steps, Fields []string }](d, "probe.planes(%q.split(','))", strings.Join(match.Seats, ","))
	for i, seat := range match.Seats {
		steps := strings.Split(strings.Split(match.Position, "/")[slices.Index(colours, seat)], ",")
		var fields []string
		for _, text := range steps {
			if step, err := strconv.Atoi(text); err == nil && step < 56 {
				fields = append(fields, fieldOf(seat, step))
			}
		}
		d.checkSame(seat+"'s steps in "+match.Position, drawn[i].Steps, steps)
		d.checkSame(seat+"'s fields in "+match.Position, drawn[i].Fields, fields)
	}
}

func (d *device) events(kind match.EventType) []match.Event {
	d.t.Helper()
	var all []match.Event
	if d.keepsMatches {
		all = d.storedEvents(d.matchID())
	} else {
		all = get[table.Update](d.site, d.matchID()+"/events").Events
	}
	return slices.DeleteFunc(all, func(e match.Event) bool { return e.Type != kind })
}

// after returns a condition that holds once the match has that many events.
func after(events int) func(table.View) bool {
	return func(match table.View) bool { return match.Seq >= events }
}

func needs(need game.Need) func(table.View) bool {
	return func(match table.View) bool { return match.Needs == need }
}
