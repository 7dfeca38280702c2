package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/record"
)

// Record returns the match as it stands. The dice secret is in it only after the end.
func (t *Table) Record() record.Record {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := record.Record{Steps: t.recordSteps()}
	r.Add(record.TagGame, t.setup.Game)
	r.Add(record.TagMatch, t.id)
	r.Add(record.TagDate, t.event(1).At.Format(time.DateOnly))
	var resigned []string
	for _, s := range t.seats {
		who := cmp.Or(s.Name, string(s.Kind))
		if s.Kind == Bot {
			who = fmt.Sprintf("bot:%d", s.Level)
		}
		r.Add(record.SeatTag(s.name), who)
		if s.resigned {
			resigned = append(resigned, s.name)
		}
	}
	r.Add(record.TagOptions, t.setup.Options)
	if t.setup.Arranged {
		r.Add(record.TagPosition, t.event(1).Position)
		r.Add(record.TagScore, record.ScoreText(t.setup.Seats, t.event(1).Score))
	}
	r.Add(record.TagResult, t.result.text())
	if t.result != nil {
		r.Add(record.TagEnding, t.result.Reason)
	}
	r.Add(record.TagResigned, strings.Join(resigned, "+"))
	if t.setup.RealDice {
		r.Add(record.TagDice, record.RealDice)
		r.Steps = t.enteredSteps()
	}
	if dice := t.viewDice(); dice != nil {
		r.Add(record.TagDiceHash, dice.Hash)
		r.Add(record.TagDiceSeeds, strings.Join(dice.Seeds, ","))
		r.Add(record.TagDiceSecret, dice.Secret)
		if dice.Rethrown {
			r.Add(record.TagRethrown, "yes")
		}
	}
	r.Add(record.TagPitch, t.setup.Pitch)
	return r
}

func (r *Result) text() string {
	if r == nil || r.Reason == byAbandonment {
		return record.Unfinished
	}
	return cmp.Or(strings.Join(r.Winners, "+"), record.Draw)
}

// recordSteps gives every roll once and in order: in the move that used it, or alone.
func (m *match) recordSteps() []record.Step {
	var steps []record.Step
	stepOf := map[int]int{} // By a move's seq.
	current := -1           // The step of the roll that is to be played.
	for _, e := range m.events {
		if e.Type == Rolled || e.Type == Moved && e.Roll == 0 {
			steps, current = append(steps, record.Step{Unplayed: e.Roll}), len(steps)
		}
		switch e.Type {
		case TakenBack:
			current = stepOf[e.BackTo]
		case Moved:
			stepOf[e.Seq] = current
		}
	}
	for _, seq := range m.line {
		steps[stepOf[seq]] = record.Step{Move: m.event(seq).Move, Comment: m.event(seq).comment()}
	}
	return slices.DeleteFunc(steps, func(step record.Step) bool { return step == record.Step{} })
}

func (e Event) comment() string {
	notes := []string{e.Seat}
	switch e.Goal {
	case "":
	case "none":
		notes = append(notes, "shot clock")
	default:
		notes = append(notes, "goal for "+e.Goal)
	}
	if e.Auto != "" {
		notes = append(notes, "by a bot")
	}
	return strings.Join(notes, ", ")
}
