package footballgame

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/football/footballcoach"
)

func (s state) Outlook(ctx context.Context) (map[string]float64, error) {
	advantage, err := footballcoach.Outlook(ctx, s.match)
	return map[string]float64{home: advantage, away: 1 - advantage}, err
}

func (s state) Hint(ctx context.Context, roll int) (coach.Advice, error) {
	if roll != 0 {
		return coach.Advice{}, errNoDie
	}
	return footballcoach.Hint(ctx, s.match)
}

func (s state) Judge(ctx context.Context, text string) (coach.Verdict, error) {
	move, err := football.ParseMove(text)
	if err != nil {
		return coach.Verdict{}, asIllegal(err)
	}
	verdict, err := footballcoach.Judge(ctx, s.match, move)
	return verdict, asIllegal(err)
}

func (s state) Danger(seat string) game.Danger {
	danger := Danger{Shots: []Detail{}}
	if side, err := football.ParseSide(seat); err == nil {
		for _, shot := range footballcoach.Danger(s.match, side) {
			danger.Shots = append(danger.Shots, Detail{Run: game.Texts(shot.Run), Ball: game.Texts(shot.Ball)})
		}
	}
	return danger
}
