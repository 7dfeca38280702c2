package footballgame

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/football/footballcoach"
	"github.com/playfield/playfield/internal/games/football/footballlesson"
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
	return ask(ctx, s.match, text, footballcoach.Judge)
}

var _ coach.Hindsight = state{}

func (s state) Rejudge(ctx context.Context, text string) (coach.Verdict, error) {
	return ask(ctx, s.match, text, footballcoach.Rejudge)
}

func (s state) Examine(ctx context.Context, aim, text string) (puzzle.Outcome, error) {
	return ask(ctx, s.match, text, func(ctx context.Context, m football.Match, move football.Move) (puzzle.Outcome, error) {
		return footballlesson.Examine(ctx, m.Position(), aim, move)
	})
}

// ask puts a question about a move that is given as text.
func ask[T any](ctx context.Context, m football.Match, text string, question func(context.Context, football.Match, football.Move) (T, error)) (answer T, err error) {
	move, err := football.ParseMove(text)
	if err == nil {
		answer, err = question(ctx, m, move)
	}
	return answer, asIllegal(err)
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
