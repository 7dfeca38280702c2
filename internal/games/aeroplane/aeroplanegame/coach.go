package aeroplanegame

import (
	"context"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanecoach"
)

func (s aeroplaneState) Outlook(ctx context.Context) (map[string]float64, error) {
	chances, outlook := bot.Chances(s.match), map[string]float64{}
	for _, seat := range s.match.Position().Options().Seats() {
		outlook[seat.String()] = chances[seat]
	}
	return outlook, ctx.Err()
}

func (s aeroplaneState) Hint(ctx context.Context, roll int) (coach.Advice, error) {
	if err := checkRoll(roll); err != nil && !s.match.Over() {
		return coach.Advice{}, err
	}
	advice, err := aeroplanecoach.Hint(ctx, s.match, roll)
	return advice, aeroplaneIllegal(err)
}

func (s aeroplaneState) Judge(ctx context.Context, text string) (coach.Verdict, error) {
	move, err := aeroplane.ParseMove(text)
	if err != nil {
		return coach.Verdict{}, err
	}
	verdict, err := aeroplanecoach.Judge(ctx, s.match, move)
	return verdict, aeroplaneIllegal(err)
}

type aeroplaneDanger struct {
	Planes []aeroplanecoach.Threat `json:"planes"`
}

func (s aeroplaneState) Danger(name string) any {
	seat, err := aeroplane.ParseSeat(name)
	if err != nil {
		return aeroplaneDanger{[]aeroplanecoach.Threat{}}
	}
	return aeroplaneDanger{aeroplanecoach.Danger(s.match.Position(), seat)}
}
