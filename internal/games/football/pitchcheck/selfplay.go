package pitchcheck

import (
	"context"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

const (
	// level is the lowest that defends. It overlooks long shots and second bounces.
	level = 2
	// maxPairs of kick-offs are played, one by each side, or as many as timeLimit allows.
	maxPairs  = 40
	timeLimit = 4 * time.Second
	// maxTurns, of both sides together, is where a kick-off counts as goalless.
	maxTurns = 100
)

// kickOff is the play from one line-up to the first goal.
type kickOff struct {
	kicker, scorer football.Side
	turns          int
	goal           bool
}

// Scheduler runs a short piece of work. A server queues it with its other CPU work.
type Scheduler func(ctx context.Context, work func() error) error

// SelfPlay adds how the pitch plays, unless it has faults. The same pitch gives
// the same report, if the time limit does not cut it short.
func (r *Report) SelfPlay(ctx context.Context, schedule Scheduler) error {
	if r.pitch == nil {
		return nil
	}
	limited, stop := context.WithTimeout(ctx, timeLimit)
	defer stop()
	var played []kickOff
	for seed := range uint64(maxPairs) {
		var pair [2]kickOff
		err := schedule(limited, func() (err error) {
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
	r.Play = summarise(played, isSymmetric(r.pitch))
	return nil
}

func playOut(ctx context.Context, pitch *football.Pitch, first football.First, seed uint64) (kickOff, error) {
	match, err := football.NewMatch(football.Options{Pitch: pitch, First: first, Goals: 1})
	if err != nil {
		return kickOff{}, err
	}
	kicker := match.Position().Turn()
	for !match.Over() && match.TurnsPlayed() < maxTurns {
		player := bot.Player{Level: level, Seed: 4*seed + 2*uint64(kicker) + uint64(match.Position().Turn())}
		move, err := player.Choose(ctx, match)
		if err == nil {
			match, _, err = match.Play(move)
		}
		if err != nil {
			return kickOff{}, err
		}
	}
	scorer, goal := match.Winner()
	return kickOff{kicker, scorer, match.TurnsPlayed(), goal}, nil
}
