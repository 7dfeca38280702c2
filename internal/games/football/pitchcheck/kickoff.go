package pitchcheck

import (
	"context"

	"github.com/playfield/playfield/football"
)

// A Player chooses one side's moves.
type Player func(context.Context, football.Match) (football.Move, error)

// KickOff is the play from one line-up to the first goal.
type KickOff struct {
	Kicker, Scorer football.Side
	Turns          int // of both sides
	Goal           bool
}

// PlayKickOff plays until a goal or for maxTurns, a limit that the players do not see.
func PlayKickOff(ctx context.Context, o football.Options, players [2]Player, maxTurns int) (KickOff, error) {
	o.Goals = 1
	match, err := football.NewMatch(o)
	if err != nil {
		return KickOff{}, err
	}
	kicker := match.Position().Turn()
	for !match.Over() && match.TurnsPlayed() < maxTurns {
		move, err := players[match.Position().Turn()](ctx, match)
		if err == nil {
			match, _, err = match.Play(move)
		}
		if err != nil {
			return KickOff{}, err
		}
	}
	scorer, goal := match.Winner()
	return KickOff{kicker, scorer, match.TurnsPlayed(), goal}, nil
}
