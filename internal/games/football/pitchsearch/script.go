package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
)

// A script is what a kicker memorises: a line-up and the turns before a shot.
type script []football.Move

// bestGoals learns so many scripts, narrows them down to the best, and returns its goals
// in as many kick-offs. Those are fresh, since it was chosen for its luck too.
func (r rehearsal) bestGoals(ctx context.Context, scripts int) (int, error) {
	type tried struct {
		script
		goals int
	}
	all := make([]tried, scripts)
	var err error
	for i := range all {
		// Levels 3 to 5 teach by turns, every other time from the line-up that a person is offered.
		lesson := r
		if i/6%2 == 1 {
			// A weak level concedes before the longer plans show, so half are learnt against a strong one.
			lesson.level = max(r.level, 4)
		}
		if all[i].script, err = lesson.learn(ctx, 3+i%3, i%2 == 0); err != nil {
			return 0, err
		}
	}
	for kickOffs := 4; len(all) > 1; kickOffs *= 2 {
		for i := range all {
			goals, err := r.goals(ctx, all[i].script, kickOffs)
			if err != nil {
				return 0, err
			}
			all[i].goals += goals
		}
		slices.SortStableFunc(all, func(a, b tried) int { return cmp.Compare(b.goals, a.goals) })
		all = all[:(len(all)+2)/3]
	}
	return r.goals(ctx, all[0].script, scripts)
}

// learn returns what a teacher played, or nil if it did not score.
func (r rehearsal) learn(ctx context.Context, level int, regular bool) (s script, err error) {
	teacher := r.bot(level)
	_, scored, err := r.kickOff(ctx, func(ctx context.Context, m football.Match) (move football.Move, err error) {
		if regular && m.Position().NeedsLineUp() {
			move = bot.LineUp(m.Position())
		} else {
			move, err = teacher(ctx, m)
		}
		s = append(s, move)
		return move, err
	})
	if !scored {
		return nil, err
	}
	return s[:len(s)-1], nil
}

var errNoShot = errors.New("the script has left no shot")

// goals counts the kick-offs in which a script is legal to its end, and then leaves any shot.
func (r rehearsal) goals(ctx context.Context, s script, kickOffs int) (int, error) {
	if s == nil {
		return 0, nil
	}
	return count(kickOffs, func() (bool, error) {
		_, scored, err := r.kickOff(ctx, s.player())
		if _, illegal := errors.AsType[*football.RuleError](err); illegal || errors.Is(err, errNoShot) {
			return false, nil
		}
		return scored, err
	})
}

func (s script) player() pitchcheck.Player {
	return func(ctx context.Context, m football.Match) (move football.Move, err error) {
		if len(s) > 0 {
			move, s = s[0], s[1:]
			return move, nil
		}
		shots, err := bot.Solve(ctx, m.Position(), 1)
		if len(shots) == 0 {
			return move, cmp.Or(err, errNoShot)
		}
		return shots[0], nil
	}
}
