package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

// Labels are the parts of a record that no event holds. Any may be empty.
type Labels struct {
	ID, Date string
	// Secret is the dice secret, if it may be known.
	Secret string
	// Forfeit is the fault for which a bot was made to resign.
	Forfeit string
}

// Record writes the match as it stands, from all its events.
func (r Referee) Record(events []Event, labels Labels) record.Record {
	out := record.Record{Steps: recordSteps(events)}
	if r.Setup.DiceHash == "" {
		// No proof needs the rolls that were corrected or withdrawn.
		out.Steps = slices.DeleteFunc(out.Steps, func(step record.Step) bool { return step.Move == "" })
		if r.Roll != 0 {
			out.Steps = append(out.Steps, record.Step{Unplayed: r.Roll})
		}
	}
	out.Add(record.TagGame, r.Setup.Game)
	out.Add(record.TagMatch, labels.ID)
	out.Add(record.TagDate, labels.Date)
	if t := r.Setup.Tournament; t != nil {
		out.Add(record.TagTournament, cmp.Or(t.Name, t.ID))
		out.Add(record.TagRound, fmt.Sprintf("%d.%d", t.Round, t.Table))
	}
	for _, s := range r.Seats {
		out.Add(record.SeatTag(s.ID), s.Tag())
	}
	out.Add(record.TagOptions, r.Setup.Options)
	if r.Setup.Arranged {
		out.Add(record.TagPosition, events[0].Position)
		out.Add(record.TagScore, record.ScoreText(r.Setup.Seats, events[0].Score))
	}
	out.Add(record.TagResult, r.Result.Tag())
	if r.Result != nil {
		out.Add(record.TagEnding, string(r.Result.Reason))
		if r.Setup.Tournament != nil {
			out.Add(record.TagPlaces, record.ScoreText(r.Setup.Seats, r.Facts().Places))
		}
	}
	out.Add(record.TagResigned, strings.Join(r.Seats.names(func(s Seat) bool { return s.Resigned }), "+"))
	out.Add(record.TagTimedOut, strings.Join(r.Seats.names(func(s Seat) bool { return s.TimedOut }), "+"))
	out.Add(record.TagAbsent, strings.Join(r.Seats.names(func(s Seat) bool { return s.Absent }), "+"))
	out.Add(record.TagForfeit, cmp.Or(labels.Forfeit, string(r.Seats.forfeited())))
	if clock := r.Clock(); clock != nil {
		out.Add(record.TagSpent, (r.Setup.PlayingTime() - clock.Left()).Round(time.Second).String())
	}
	if r.Setup.RealDice {
		out.Add(record.TagDice, record.RealDice)
	}
	out.Add(record.TagDiceHash, r.Setup.DiceHash)
	out.Add(record.TagDiceSeeds, strings.Join(r.dice.seeds, ","))
	out.Add(record.TagDiceSecret, labels.Secret)
	if r.dice.rethrown {
		out.Add(record.TagRethrown, "yes")
	}
	out.Add(record.TagPitch, r.Setup.Pitch)
	return out
}

// recordSteps gives every roll once and in order: in the move that used it, or alone.
func recordSteps(events []Event) []record.Step {
	var steps []record.Step
	stepOf := map[int]int{} // By a move's seq.
	current := -1           // The step of the roll that is to be played.
	for i := range events {
		e := &events[i]
		if e.Type == Rolled || e.Type == Moved && (e.Roll == 0 || current < 0) {
			steps, current = append(steps, record.Step{Unplayed: e.Roll}), len(steps)
		}
		switch e.Type {
		case TakenBack:
			current = stepOf[e.BackTo]
		case Moved:
			stepOf[e.Seq] = current
		}
	}
	for _, e := range StandingMoves(events) {
		steps[stepOf[e.Seq]] = record.Step{Move: e.Move, Comment: moveComment(&e, e.Auto != "")}
	}
	return slices.DeleteFunc(steps, func(step record.Step) bool { return step == record.Step{} })
}

// moveComment is what Playfield writes beside a move.
func moveComment(e *Event, byBot bool) string {
	comment := e.Seat
	if e.Goal == game.NoGoal {
		comment += ", shot clock"
	} else if e.Goal != "" {
		comment += ", goal for " + e.Goal
	}
	if byBot {
		comment += ", by a bot"
	}
	return comment
}
