package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/playfield/playfield/football"
)

// A measure counts goals in so many kick-offs against one level.
type measure struct {
	name   string
	level  int
	goals  func(r rehearsal, ctx context.Context, kickOffs int) (int, error)
	target float64 // the share of the kick-offs
	atMost bool
}

// measures has the cheapest first, since a pitch that plainly fails one is not tried further.
var measures = []measure{
	{"2-2", 2, rehearsal.goalsOfEquals, 0.5, false},
	{"3-3", 3, rehearsal.goalsOfEquals, 0.5, false},
	{"4-4", 4, rehearsal.goalsOfEquals, 0.5, false},
	{"naive-4", 4, rehearsal.goalsOfNaive, 0.1, true},
	{"script-2", 2, rehearsal.bestGoals, 1. / 3, true},
	{"script-3", 3, rehearsal.bestGoals, 1. / 3, true},
	{"script-4", 4, rehearsal.bestGoals, 1. / 3, true},
	{"script-5", 5, rehearsal.bestGoals, 1. / 3, true},
}

// margin is by how many standard errors the goals meet the target. It is negative if they miss it.
func (m measure) margin(goals, kickOffs int) float64 {
	n := float64(kickOffs)
	margin := (float64(goals) - m.target*n) / math.Sqrt(n*m.target*(1-m.target))
	if m.atMost {
		return -margin
	}
	return margin
}

// A trial is what has been measured on one pitch.
type trial struct {
	name    string
	pitch   *football.Pitch
	percent []int   // by measure
	margin  float64 // the least of all measures
}

// run measures afresh, until a margin is below giveUp.
func (t *trial) run(ctx context.Context, measures []measure, kickOffs int, seed uint64, giveUp float64) error {
	t.percent, t.margin = nil, math.Inf(1)
	for i := 0; i < len(measures) && t.margin >= giveUp; i++ {
		m := measures[i]
		goals, err := m.goals(rehearsal{t.pitch, m.level, rand.New(rand.NewPCG(seed, uint64(kickOffs<<8+i)))}, ctx, kickOffs)
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		t.percent = append(t.percent, int(math.Round(100*float64(goals)/float64(kickOffs))))
		t.margin = min(t.margin, m.margin(goals, kickOffs))
	}
	return nil
}

func (t *trial) String() string {
	text := t.name + ":"
	for i, percent := range t.percent {
		text += fmt.Sprintf("  %s %d%%", measures[i].name, percent)
	}
	return text
}
