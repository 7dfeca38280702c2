// Command pitchsearch looks for a football pitch on which skill decides, or measures
// the pitches that it is given. docs/bots/football.md has the method.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/playfield/playfield/football"
)

// A stage gives each of the best so many pitches so many kick-offs for each measure.
type stage struct {
	pitches, kickOffs int
	measures          []measure
	giveUp            float64
}

// Level 5's script is left to the last stage, since it takes longest.
var stages = []stage{
	{len(designs()), 18, measures[:len(measures)-1], -1.5},
	{24, 72, measures[:len(measures)-1], -2},
	{4, 240, measures, math.Inf(-1)},
}

func main() {
	seed := flag.Uint64("seed", 1, "decides every kick-off")
	flag.Parse()
	if err := run(flag.Args(), *seed); err != nil {
		log.Fatal(err)
	}
}

// run measures the built-in pitches that are named as the last stage does. With none, it searches.
func run(names []string, seed uint64) error {
	if len(names) == 0 {
		return search(seed)
	}
	var trials []*trial
	for _, name := range names {
		pitch, ok := football.BuiltinPitch(name)
		if !ok {
			return fmt.Errorf("%q is none of the pitches %v", name, football.PitchNames())
		}
		trials = append(trials, &trial{name: name, pitch: pitch})
	}
	return stages[len(stages)-1].rank(trials, seed)
}

func search(seed uint64) error {
	var trials []*trial
	for _, d := range designs() {
		pitch, err := football.ParsePitch(d.drawing())
		if err != nil {
			return fmt.Errorf("%v: %w", d, err)
		}
		trials = append(trials, &trial{name: d.String(), pitch: pitch})
	}
	for _, s := range stages {
		trials = trials[:s.pitches]
		if err := s.rank(trials, seed); err != nil {
			return err
		}
	}
	fmt.Print(trials[0].pitch)
	return nil
}

// rank runs the trials, sorts them with the best first, and prints them.
func (s stage) rank(trials []*trial, seed uint64) error {
	jobs, ctx := errgroup.WithContext(context.Background())
	jobs.SetLimit(runtime.GOMAXPROCS(0))
	for _, t := range trials {
		jobs.Go(func() error { return t.run(ctx, s.measures, s.kickOffs, seed, s.giveUp) })
	}
	if err := jobs.Wait(); err != nil {
		return err
	}
	slices.SortStableFunc(trials, func(a, b *trial) int { return cmp.Compare(b.margin, a.margin) })
	fmt.Println(len(trials), "pitches,", s.kickOffs, "kick-offs for each figure")
	for _, t := range trials {
		fmt.Println(t)
	}
	return nil
}
