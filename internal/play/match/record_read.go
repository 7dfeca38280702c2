package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/record"
)

// FromRecord plays a record through, and judges its moves. The result is what they give,
// whatever the record claims. Verify checks that claim, and the proof of the dice.
func FromRecord(r record.Record) (*Local, error) {
	l, err := beginRecord(r)
	if err != nil {
		return nil, err
	}
	// A record does not say when a seat resigned. That matters only to the result.
	for _, seat := range r.Seats(record.TagResigned) {
		e := Event{Type: Resigned, Seat: seat}
		if slices.Contains(r.Seats(record.TagTimedOut), seat) {
			e.Auto = AutoTimer
		} else if slices.Contains(r.Seats(record.TagAbsent), seat) {
			e.Auto = AutoAbsence
		}
		if l.Seats.Named(seat) != nil {
			err = errors.Join(err, l.Add(l.Referee(0).stamp(e)))
		}
	}
	for i := 0; i < len(r.Steps) && err == nil; i++ {
		if err = l.addStep(r.Steps, i); err == nil {
			continue
		}
		if i == len(r.Steps)-1 && l.isClosingResult(r, r.Steps[i].Move) {
			err = nil
		} else {
			err = fault.OnLine(r.Steps[i].Line, err)
		}
	}
	if err != nil {
		return nil, err
	}
	// A record gives these two without the events that led to them. The match is not shared yet, so it may still change.
	l.dice.rethrown = r.Word(record.TagRethrown) == "yes"
	l.times.playing, _ = r.Spent()
	return l, r.Blame(record.TagResult, l.addClaimedEnding(r))
}

func beginRecord(r record.Record) (*Local, error) {
	g, err := games.Find(r.Word(record.TagGame))
	if err != nil {
		return nil, r.Blame(record.TagGame, err)
	}
	origin := game.Origin{Position: r.Word(record.TagPosition)}
	if origin.Score, err = r.BySeat(record.TagScore); err != nil {
		return nil, r.Blame(record.TagScore, err)
	}
	wanted := game.Setup{Options: optionsOf(g, r), Pitch: r.Get(record.TagPitch), Lot: game.FirstLot}
	rules, start, err := game.StartAt(g, wanted, origin)
	if err != nil {
		tag := tagAtFault(g, wanted, origin)
		if tag == record.TagOptions {
			err = fault.Named("option", err, "option", fmt.Sprintf("%.40s", optionAtFault(g, wanted)))
		}
		return nil, r.Blame(tag, err)
	}
	if rules.ByLot && origin.Position == "" {
		err = errors.New(`the options do not say who started: add one such as [Options "first=blue"]`)
		return nil, r.Blame(record.TagOptions, fault.Named("no-first", err))
	}
	setup := Setup{
		Game: g.Info().Name, Rules: rules, Sitters: map[string]Sitter{},
		Arranged: origin.Position != "", RealDice: g.Info().Dice && r.Word(record.TagDice) == record.RealDice,
	}
	for _, seat := range rules.Seats {
		setup.Sitters[seat] = sitterOfTag(r.Get(record.SeatTag(seat)))
	}
	return NewLocal(setup, start)
}

// optionsOf gives the Options tag as plain notation. That would change the name
// of a drawn pitch, as by making a comma of a full-width one, so the name is left out.
func optionsOf(g game.Game, r record.Record) string {
	options := r.Get(record.TagOptions)
	if r.Has(record.TagPitch) {
		if drawn, _, err := g.Start(game.Setup{Pitch: r.Get(record.TagPitch), Lot: game.FirstLot}); err == nil {
			options = strings.Replace(options, "pitch="+drawn.Option("pitch"), "pitch=drawn", 1)
		}
	}
	return record.Plain(options)
}

// optionAtFault finds the option after the longest beginning that works. Each try costs a start, so it makes few.
func optionAtFault(g game.Game, setup game.Setup) string {
	const mostTries = 32
	items := strings.SplitN(setup.Options, ",", mostTries)
	last := len(items) - 1
	for ; last > 0; last-- {
		setup.Options = strings.Join(items[:last], ",")
		if _, _, err := g.Start(setup); err == nil {
			break
		}
	}
	return strings.TrimSpace(items[last])
}

// tagAtFault finds the first part of a start that fails.
func tagAtFault(g game.Game, setup game.Setup, origin game.Origin) string {
	if _, _, err := g.Start(game.Setup{Pitch: setup.Pitch, Lot: setup.Lot}); err != nil {
		return record.TagPitch
	}
	if _, _, err := g.Start(setup); err != nil {
		return record.TagOptions
	}
	if _, _, err := game.StartAt(g, setup, game.Origin{Position: origin.Position}); err != nil {
		return record.TagPosition
	}
	return record.TagScore
}

func (l *Local) addStep(steps []record.Step, i int) error {
	switch {
	case steps[i].Move != "":
		return l.addWrittenMove(steps[i])
	case !l.Game.Info().Dice:
		return fault.Named("no-die", fmt.Errorf("%s has no die", l.Setup.Game))
	case i == len(steps)-1 && (i == 0 || steps[i-1].Move != ""):
		// A roll that stands alone at the end waits for its move. Of several, some were withdrawn.
		return l.Add(l.Referee(0).Throw(steps[i].Unplayed))
	}
	return nil
}

func (l *Local) addWrittenMove(step record.Step) error {
	next, played, err := game.PlayAsWritten(l.Current, step.Move)
	if err != nil {
		if _, explained := fault.CauseOf(err); !explained {
			if step.IsProse() {
				return fault.Named("move", errors.New("this cannot be read as a move; if it is a note, put it in { }"))
			}
			err = fmt.Errorf("%w; if it is a note, put it in { }", err)
		}
		return fault.InMove(len(l.Line)+1, step.Move, err)
	}
	if played.Roll != 0 {
		if err := l.Add(l.Referee(0).Throw(played.Roll)); err != nil {
			return err
		}
	}
	e, err := l.Referee(0).complete(l.moved(next, played))
	if err != nil {
		return err
	}
	if step.Comment == moveComment(&e, true) {
		e.Auto = AutoStandIn
	}
	if l.InTurn().Kind == Person {
		e.Player = LocalPlayer
	}
	if err := l.Add(e); err != nil {
		return err
	}
	if step.Comment != e.Seat && step.Comment != moveComment(&e, e.Auto != "") {
		l.Line[len(l.Line)-1].Comment = step.Comment
	}
	return nil
}
