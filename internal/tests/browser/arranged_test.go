package browser

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/match"
)

// arrange opens a match for one device that stands at a position, with a roll to play unless that is 0.
func (d *device) arrange(name, options, position string, roll int) table.View {
	d.t.Helper()
	d.openArranged(name, options, position, roll, func([]match.Event) {})
	view := d.match()
	d.offers(view)
	return view
}

func (d *device) openArranged(name, options, position string, roll int, edit func(log []match.Event)) {
	d.t.Helper()
	g, err := games.Find(name)
	must(d.t, err)
	rules, state, err := g.Start(game.Setup{Options: options, Lot: func(int) int { return 0 }})
	must(d.t, err)
	state, err = state.From(position)
	must(d.t, err)
	token := await[string](d, `JSON.parse(localStorage["playfield.tokens"] ?? "[]")[0]`)
	player, err := identity.Player(d.t.Context(), d.site.config.Store, token)
	must(d.t, err)

	change := matchlog.Change{Match: fmt.Sprint("arranged", d.site.arranged), Header: matchlog.Header{Format: 1}}
	d.site.arranged++
	setup := match.Setup{Game: name, Rules: rules, Sitters: map[string]match.Sitter{}}
	for _, seat := range rules.Seats {
		setup.Sitters[seat] = match.Sitter{Kind: match.Person}
	}
	events := []match.Event{{Seq: 1, Type: match.Created, Setup: &setup, Standing: state.Standing()}}
	if roll != 0 {
		change.Header.Secret = dice.NewSecret()
		setup.DiceHash = dice.Hash(change.Header.Secret)
		events = append(events, match.Event{Seq: 2, Type: match.Rolled, Seat: state.Standing().Turn, Roll: roll})
	}
	edit(events)
	for _, e := range events {
		body, err := json.Marshal(e)
		must(d.t, err)
		change.Entries = append(change.Entries, matchlog.Entry{Player: player, Body: body})
	}
	must(d.t, d.site.config.Store.Append(change))
	d.follow("/m/" + change.Match)
}

// Blue's second plane gives it a choice, so that each move waits for a tap.
func TestEveryKindOfFlightEndsWhereTheRulesSay(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.animate()
	for _, c := range []struct{ name, from, move, to string }{
		{"a 6 in the home column", "0,52/b,b/b,b/b,b/blue", "6:52-54", "0,54/b,b/b,b/b,b/blue"},
		{"the exact finish", "0,52/b,b/b,b/b,b/blue", "4:52-56", "0,56/b,b/b,b/b,b/yellow"},
		{"a capture sends yellow home", "0,15/b,4/b,4/b,4/blue", "2:15-17", "0,17/b,b/b,4/b,4/yellow"},
		{"a capture sends green home", "0,28/b,5/b,5/b,5/blue", "3:28-31", "0,31/b,5/b,b/b,5/yellow"},
		{"a capture sends red home", "0,41/b,4/b,4/b,4/blue", "2:41-43", "0,43/b,4/b,4/b,b/yellow"},
		{"staying on an own colour", "0,7/b,b/b,b/b,b/blue", "3:7-10", "0,10/b,b/b,b/b,b/yellow"},
		{"a jump and the shortcut", "0,12/b,b/b,b/b,b/blue", "2:12-14-18-30", "0,30/b,b/b,b/b,b/yellow"},
		{"a crash", "0,27/b,b/3,3/b,b/blue", "2:27-29", "b,0/b,b/b,b/b,b/yellow"},
		{"a perch", "0,27/b,b/3,3/b,b/blue", "6:27-29", "0,29/b,b/3,3/b,b/blue@29"},
		{"turning back", "0,27/b,b/3,3/b,b/blue", "5:27-26", "0,26/b,b/3,3/b,b/yellow"},
	} {
		t.Log(c.name)
		before := d.arrange("aeroplane", "planes=2", c.from, int(c.move[0]-'0'))
		d.tapAeroplaneMove(c.move)
		d.see(fmt.Sprintf(".match[data-state=offer][data-seq='%d'][data-position=%q]", before.Seq+1, c.to))
		d.checkDrawing(d.match())
	}
}

func TestNoTurnIsOfferedWhileTheTimersBotPlaysIt(t *testing.T) {
	s := newSite(t, 1)
	s.config.Hall.Timing.BotPace = time.Hour
	d := s.open(phone, "/")
	d.openArranged("aeroplane", "planes=2", "0,7/b,b/b,b/b,b/blue", 3, func(log []match.Event) {
		log[0].Setup.TurnSeconds, log[1].SpentMS = 30, 30_000
	})
	d.read(".timer", "0:00")
	d.see(".match[data-state=playing]")
}

func TestWhoResignsComesLastAndANameKeepsItsDirection(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.openArranged("aeroplane", "planes=1,places=on,seats=blue+yellow+green", "55/3/20/-/blue", 1, func(log []match.Event) {
		log[0].Setup.Sitters["yellow"] = match.Sitter{Kind: match.Person, Name: "مريم"}
	})
	d.read(".action-bar", "\u2068مريم\u2069’s turn")
	d.use("resign")
	d.press("confirm")
	party{"green": d}.playUntil(after(0))
	d.use("more")
	d.press("abandon")
	d.press("confirm")
	d.see(".result li:last-child[data-seat=yellow]")
	d.read(".moves li", "Reaches the finish")
}

func TestAPlaneThatCannotMoveSaysWhy(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.arrange("aeroplane", "", "b,b,20,40/b,b,b,b/b,b,b,b/b,b,b,b/blue", 3)
	d.see(".board [data-movable]")
	d.tap(".board [data-seat=blue][data-plane=b]")
	d.read(".bubble", "Rule 2")
}

func TestAnOwnGoalAsksFirstAndIsNoWinForItsScorer(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	before := d.arrange("football", "pitch=junior,goals=1", "d2,b4,c4,e3,g4/e10,b8,c8,g8,h8/e3/home", 0)
	d.tap(".board [data-own-goal][data-field=e1]")
	d.press("cancel")
	d.seeNo("dialog")
	if d.match().Seq != before.Seq {
		t.Fatal("the own goal was played without a yes")
	}
	d.tap(".board [data-own-goal][data-field=e1]")
	d.press("confirm")
	d.see(".result[data-winners=away]")
	if match := d.match(); !slices.Equal(match.Result.Winners, []string{"away"}) || match.Score["away"] != 1 {
		t.Errorf("the score is %v and %v win", match.Score, match.Result.Winners)
	}
}
