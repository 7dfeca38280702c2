package arena

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Run plays the matches. If ctx ends first, it reports the rounds that are complete.
// It calls progress after each match, one call at a time, with the forfeit if there was one.
func (a *Arena) Run(ctx context.Context, progress func(*Forfeit)) (Report, error) {
	if err := a.prepareRecords(); err != nil {
		return Report{}, err
	}
	var (
		claimed  atomic.Int64
		mu       sync.Mutex
		outcomes []outcome
	)
	jobs, playing := errgroup.WithContext(ctx)
	for range min(a.config.Jobs, a.Matches()) {
		jobs.Go(func() error {
			contestants := make([]contestant, len(a.config.Players))
			for i, player := range a.config.Players {
				contestants[i] = a.newContestant(player)
				defer contestants[i].Stop()
			}
			for {
				index := int(claimed.Add(1)) - 1
				if index >= a.Matches() {
					return nil
				}
				played, err := a.play(playing, index, contestants)
				if err != nil {
					return err
				}
				mu.Lock()
				for len(outcomes) <= index {
					outcomes = append(outcomes, outcome{})
				}
				outcomes[index] = played
				progress(played.forfeit)
				mu.Unlock()
			}
		})
	}
	if err := jobs.Wait(); err != nil && ctx.Err() == nil {
		return Report{}, err
	}
	return a.report(completeRounds(outcomes, len(a.seatings))), nil
}

// round has a match for each seating, all with the same dice and the same seat starting.
type round []outcome

// completeRounds leaves out a round with a match missing, since it favours some seats.
func completeRounds(outcomes []outcome, size int) (rounds []round) {
	for r := range slices.Chunk(outcomes, size) {
		if len(r) == size && !slices.ContainsFunc(r, func(o outcome) bool { return o.seating == nil }) {
			rounds = append(rounds, r)
		}
	}
	return rounds
}
