package aeroplanegame

import (
	"context"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanecoach"
)

func (s state) Outlook(ctx context.Context) (map[string]float64, error) {
	chances, outlook := bot.Chances(s.match), map[string]float64{}
	for _, seat := range s.match.Position().Options().Seats() {
		outlook[seat.String()] = chances[seat]
	}
	return outlook, ctx.Err()
}

func (s state) Hint(ctx context.Context, roll int) (coach.Advice, error) {
	if err := checkRoll(roll); err != nil && !s.match.Over() {
		return coach.Advice{}, err
	}
	advice, err := aeroplanecoach.Hint(ctx, s.match, roll)
	return advice, asIllegal(err)
}

func (s state) Judge(ctx context.Context, text string) (coach.Verdict, error) {
	move, err := aeroplane.ParseMove(text)
	if err != nil {
		return coach.Verdict{}, err
	}
	verdict, err := aeroplanecoach.Judge(ctx, s.match, move)
	return verdict, asIllegal(err)
}

func (s state) Danger(name string) game.Danger {
	seat, err := aeroplane.ParseSeat(name)
	if err != nil {
		return Danger{[]aeroplanecoach.Threat{}}
	}
	return Danger{aeroplanecoach.Danger(s.match.Position(), seat)}
}
