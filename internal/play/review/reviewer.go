package review

import (
	"context"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/play/match"
)

// cycle is how many moves lie between two of one side, in a game with goals.
const cycle = 2

// Queue runs a piece of work when its turn comes.
type Queue func(ctx context.Context, work func() error) error

// AtOnce is the Queue in which nothing waits.
func AtOnce(_ context.Context, work func() error) error { return work() }

// Reviewer goes through a match.
type Reviewer struct {
	// Think runs each short piece of the work.
	Think Queue
	// Report is told of each move in order, with its number from 1. Number 0 is
	// the start, which has only an outlook.
	Report func(number int, judged Judged) error
}

// Review judges every move, and sums up the match.
func (r Reviewer) Review(ctx context.Context, m *match.Local) (Summary, error) {
	a, reported := analysis{Local: m}, 0
	for number := range len(m.Line) + 1 {
		if err := r.Think(ctx, func() error { return a.judgeNext(ctx) }); err != nil {
			return Summary{}, err
		}
		// A move is held back until its player's next one is judged, since hindsight may change its verdict.
		for ; reported <= number && (reported == 0 || reported+cycle <= number || number == len(m.Line)); reported++ {
			if err := r.Report(reported, a.judged[reported]); err != nil {
				return Summary{}, err
			}
		}
	}
	return a.summary(), nil
}

// An analysis is a match with the verdicts so far, by the moves' numbers.
type analysis struct {
	*match.Local
	judged []Judged
}

func (a *analysis) move(number int) match.PlayedMove { return a.Line[number-1] }

func (a *analysis) judgeNext(ctx context.Context) error {
	number := len(a.judged)
	if number == 0 {
		outlook, err := a.Start.Outlook(ctx)
		a.judged = []Judged{{Outlook: outlook}}
		return err
	}
	judged, err := Judge(ctx, a.move(number).Before, a.move(number).Move)
	if err != nil {
		return err
	}
	a.judged = append(a.judged, judged)
	a.judged[number].ForcedFrom = a.forcedFrom(number)
	if earlier := number - cycle; judged.Hopeless && a.playsOn(earlier, number) {
		return a.rejudge(ctx, earlier)
	}
	return nil
}

// playsOn reports whether play went from one move to a later one without a new kick-off.
func (a *analysis) playsOn(from, to int) bool {
	for number := from; number < to; number++ {
		if number < 1 || a.move(number).After.Standing().Needs == game.NeedsLineUp {
			return false
		}
	}
	return true
}

// rejudge looks again at the last move before its player had no defence.
func (a *analysis) rejudge(ctx context.Context, number int) error {
	move, first := a.move(number), a.judged[number]
	hindsight, able := move.Before.(coach.Hindsight)
	if !able || first.Hopeless || first.Grade == coach.Blunder {
		return nil
	}
	verdict, err := hindsight.Rejudge(ctx, move.Move)
	if err == nil && verdict.Grade != "" {
		a.judged[number], err = judgedAs(move.Before, verdict)
	}
	return err
}

// forcedFrom returns the scorer's move since which every turn of the other side was hopeless.
// It returns 0 if this move is no goal, or if the last turn had a defence.
func (a *analysis) forcedFrom(goal int) (from int) {
	scorer := a.move(goal).Goal
	if _, scored := a.Start.Standing().Score[scorer]; !scored {
		return 0
	}
	defence := goal
	if a.move(goal).Seat == scorer {
		defence--
	}
	for ; a.playsOn(defence, goal) && a.judged[defence].Hopeless; defence -= cycle {
		from = max(defence-1, 1)
	}
	return from
}
