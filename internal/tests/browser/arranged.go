package browser

import (
	"encoding/json"
	"fmt"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/match"
)

// Arrange opens a match for one device that stands at a position, with a roll to play unless that is 0.
func (d *Device) Arrange(name, options, position string, roll int) table.View {
	d.T.Helper()
	d.OpenArranged(name, options, position, roll, func([]match.Event) {})
	view := d.Match()
	d.Offers(view)
	return view
}

func (d *Device) OpenArranged(name, options, position string, roll int, edit func(log []match.Event)) {
	d.T.Helper()
	g, err := games.Find(name)
	Must(d.T, err)
	rules, state, err := g.Start(game.Setup{Options: options, Lot: game.FirstLot})
	Must(d.T, err)
	state, err = state.From(position)
	Must(d.T, err)
	token := Await[string](d, `JSON.parse(localStorage["playfield.tokens"] ?? "[]")[0]`)
	person, err := identity.Find(d.T.Context(), d.Site.Config.Store, token)
	Must(d.T, err)

	change := matchlog.Change{Match: fmt.Sprint("arranged", d.Site.arranged), Header: matchlog.Header{Format: 1}}
	d.Site.arranged++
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
		Must(d.T, err)
		change.Entries = append(change.Entries, matchlog.Entry{Player: person.Own, Body: body})
	}
	Must(d.T, d.Site.Config.Store.Append(change))
	d.Follow("/m/" + change.Match)
}

// WithBots seats bots in an arranged match.
func WithBots(seats ...string) func([]match.Event) {
	return func(log []match.Event) {
		for _, seat := range seats {
			log[0].Setup.Sitters[seat] = match.Sitter{Kind: match.Bot, Level: 1}
		}
	}
}
