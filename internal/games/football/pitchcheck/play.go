package pitchcheck

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/game/deadline"
)

// Play is how a pitch played between two equal bots.
type Play struct {
	KickOffs int `json:"kick_offs"`
	Goals    int `json:"goals"`
	// MedianTurns counts both sides' turns, and is 0 unless most kick-offs led to a goal.
	MedianTurns int `json:"median_turns"`
	// AtOnce counts the goals of the first turn.
	AtOnce    int  `json:"at_once"`
	ByKicker  int  `json:"by_kicker"`
	ByHome    int  `json:"by_home"`
	Symmetric bool `json:"symmetric"`
	// Findings describe the figures in the messages pitch.play.CODE.
	Findings []coach.Reason `json:"findings"`
}

func summarise(played []KickOff, symmetric bool) *Play {
	p := &Play{KickOffs: len(played), Symmetric: symmetric}
	var turns []int
	for _, k := range played {
		if !k.Goal {
			continue
		}
		turns = append(turns, k.Turns)
		if k.Turns == 1 {
			p.AtOnce++
		}
		if k.Scorer == k.Kicker {
			p.ByKicker++
		}
		if k.Scorer == football.Home {
			p.ByHome++
		}
	}
	// The goalless kick-offs count as the longest, or a slow pitch would look quick.
	slices.Sort(turns)
	if len(turns) > len(played)/2 {
		p.MedianTurns = turns[len(played)/2]
	}
	p.Goals = len(turns)
	p.addFindings()
	return p
}

// enoughGoals is the smallest sample in which finding no bias is meaningful.
const enoughGoals = 20

type values = map[string]any

func (p *Play) addFindings() {
	say := func(code string, v values) { p.Findings = append(p.Findings, coach.Reason{Code: code, Values: v}) }
	share := func(part int) values { return values{"part": part, "count": p.Goals} }
	if p.KickOffs == 0 {
		say("too-slow", nil)
		return
	}
	say("method", values{"count": p.KickOffs})
	if p.MedianTurns > 0 {
		say("turns", values{"count": p.MedianTurns})
	}
	if p.Goals < p.KickOffs {
		say("goalless", values{"count": p.KickOffs - p.Goals, "turns": maxTurns})
	}
	if p.AtOnce > 0 {
		say("at-once", values{"count": p.AtOnce})
	}
	if bias := significantBias(p.ByKicker, p.Goals); bias != 0 || p.Goals >= enoughGoals {
		say([]string{"kick-off-hurts", "kick-off-even", "kick-off-helps"}[1+bias], share(p.ByKicker))
	} else {
		say("few-goals", nil)
	}
	switch bias := significantBias(p.ByHome, p.Goals); {
	case p.Symmetric:
		say("symmetric", nil)
	case bias > 0:
		say("favours", values{"seat": football.Home.String(), "part": p.ByHome, "count": p.Goals})
	case bias < 0:
		say("favours", values{"seat": football.Away.String(), "part": p.Goals - p.ByHome, "count": p.Goals})
	case p.Goals >= enoughGoals:
		say("no-favourite", nil)
	}
}

// significantBias is 1 or -1 if a fair coin would deviate so far from half less than once in a hundred times.
func significantBias(part, whole int) int {
	const z = 2.576
	switch lead := float64(2*part - whole); {
	case math.Abs(lead)-1 <= z*math.Sqrt(float64(whole)):
		return 0
	case lead > 0:
		return 1
	}
	return -1
}

// isSymmetric reports whether the pitch is the same from both ends, turned round or in a mirror.
func isSymmetric(pitch *football.Pitch) bool {
	columns, rows := pitch.Size()
	picture := func(flipRows, flipColumns bool) map[[4]int]football.Kind {
		place := func(f football.Field) (x, y int) {
			x, y = f.Column(), f.Row()
			if flipColumns {
				x = columns - 1 - x
			}
			if flipRows {
				y = rows - 1 - y
			}
			return x, y
		}
		parts := map[[4]int]football.Kind{}
		for _, from := range pitch.Fields() {
			x, y := place(from)
			for _, to := range append(pitch.Neighbours(from), from) {
				toX, toY := place(to)
				parts[[4]int{x, y, toX, toY}] = pitch.Kind(from)
			}
		}
		return parts
	}
	asDrawn := picture(false, false)
	return maps.Equal(asDrawn, picture(true, false)) || maps.Equal(asDrawn, picture(true, true))
}

const (
	// level is the lowest that defends. Now and then it overlooks a threat.
	level = 2
	// maxPairs of kick-offs are played, one by each side, or as many as timeLimit allows.
	maxPairs  = 40
	timeLimit = 4 * time.Second
	// After a longWait for its turn, a trial that finishes no kick-off blames the server and not the pitch.
	longWait = timeLimit / 4
	// maxTurns, of both sides together, is where a kick-off counts as goalless.
	maxTurns = 100
)

// ErrBusy is a trial that waited too long for its turn to say anything of the pitch.
var ErrBusy = errors.New("the trial had no time to run")

// Scheduler runs a short piece of work. A server queues it with its other CPU work.
type Scheduler func(ctx context.Context, work func() error) error

// SelfPlay adds how the pitch plays, unless it has faults. The same pitch gives
// the same report, if the time limit does not cut it short.
func (r *Report) SelfPlay(ctx context.Context, schedule Scheduler) error {
	if r.pitch == nil {
		return nil
	}
	limited, stop := deadline.WithTimeout(ctx, timeLimit)
	defer stop()
	var played []KickOff
	began, waited := time.Now(), timeLimit
	for seed := range uint64(maxPairs) {
		var pair [2]KickOff
		err := schedule(limited, func() (err error) {
			waited = min(waited, time.Since(began))
			if pair[0], err = playOut(limited, r.pitch, football.HomeFirst, seed); err == nil {
				pair[1], err = playOut(limited, r.pitch, football.AwayFirst, seed)
			}
			return err
		})
		if err != nil && limited.Err() != nil && ctx.Err() == nil {
			break
		}
		if err != nil {
			return err
		}
		played = append(played, pair[:]...)
	}
	if len(played) == 0 && waited > longWait {
		return ErrBusy
	}
	r.Play = summarise(played, isSymmetric(r.pitch))
	return nil
}

func playOut(ctx context.Context, pitch *football.Pitch, first football.First, seed uint64) (KickOff, error) {
	seed = 4*seed + 2*uint64(first)
	players := [2]Player{bot.Player{Level: level, Seed: seed}.Choose, bot.Player{Level: level, Seed: seed + 1}.Choose}
	return PlayKickOff(ctx, football.Options{Pitch: pitch, First: first}, players, maxTurns)
}
