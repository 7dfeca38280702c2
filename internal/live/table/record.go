package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/play/record"
)

// Record returns the match as it stands. The dice secret is in it only after the end.
func (t *Table) Record() (record.Record, error) {
	t.mu.Lock()
	m, dice, all := t.clone(), t.viewDice(), t.after(0)
	t.mu.Unlock()
	log, err := all.events()
	if err != nil {
		return record.Record{}, err
	}
	return m.record(t.id, log, dice), nil
}

func (m *match) record(id string, log []Event, dice *Dice) record.Record {
	r := record.Record{Steps: recordSteps(log)}
	r.Add(record.TagGame, m.setup.Game)
	r.Add(record.TagMatch, id)
	r.Add(record.TagDate, m.createdAt.Format(time.DateOnly))
	var resigned []string
	for _, s := range m.seats {
		who := cmp.Or(s.Name, string(s.Kind))
		if s.Kind == Bot {
			who = fmt.Sprintf("bot:%d", s.Level)
		}
		r.Add(record.SeatTag(s.name), who)
		if s.resigned {
			resigned = append(resigned, s.name)
		}
	}
	r.Add(record.TagOptions, m.setup.Options)
	if m.setup.Arranged {
		r.Add(record.TagPosition, log[0].Position)
		r.Add(record.TagScore, record.ScoreText(m.setup.Seats, log[0].Score))
	}
	r.Add(record.TagResult, m.result.text())
	if m.result != nil {
		r.Add(record.TagEnding, m.result.Reason)
	}
	r.Add(record.TagResigned, strings.Join(resigned, "+"))
	if m.setup.RealDice {
		r.Add(record.TagDice, record.RealDice)
		r.Steps = m.enteredSteps(log)
	}
	if dice != nil {
		r.Add(record.TagDiceHash, dice.Hash)
		r.Add(record.TagDiceSeeds, strings.Join(dice.Seeds, ","))
		r.Add(record.TagDiceSecret, dice.Secret)
		if dice.Rethrown {
			r.Add(record.TagRethrown, "yes")
		}
	}
	r.Add(record.TagPitch, m.setup.Pitch)
	return r
}

func (r *Result) text() string {
	if r == nil || r.Reason == byAbandonment {
		return record.Unfinished
	}
	return cmp.Or(strings.Join(r.Winners, "+"), record.Draw)
}

// recordSteps gives every roll once and in order: in the move that used it, or alone.
func recordSteps(log []Event) []record.Step {
	var steps []record.Step
	var line []Event
	stepOf := map[int]int{} // By a move's seq.
	current := -1           // The step of the roll that is to be played.
	for _, e := range log {
		if e.Type == Rolled || e.Type == Moved && e.Roll == 0 {
			steps, current = append(steps, record.Step{Unplayed: e.Roll}), len(steps)
		}
		switch e.Type {
		case TakenBack:
			current = stepOf[e.BackTo]
			line = slices.DeleteFunc(line, func(move Event) bool { return move.Seq >= e.BackTo })
		case Moved:
			stepOf[e.Seq], line = current, append(line, e)
		}
	}
	for _, e := range line {
		steps[stepOf[e.Seq]] = record.Step{Move: e.Move, Comment: record.MoveComment(e.Seat, e.Goal, e.Auto != "")}
	}
	return slices.DeleteFunc(steps, func(step record.Step) bool { return step == record.Step{} })
}
