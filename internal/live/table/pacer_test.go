package table

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
)

// endlessBots think until they are cancelled.
type endlessBots struct{ thinking atomic.Int64 }

func (b *endlessBots) Suggest(ctx context.Context, _ *match.Match, _ game.Bot) (string, error) {
	b.thinking.Add(1)
	defer b.thinking.Add(-1)
	<-ctx.Done()
	return "", ctx.Err()
}

func (*endlessBots) SetTables(int) {}

func TestABotStopsThinkingOnceItsMoveIsNotWanted(t *testing.T) {
	for name, end := range map[string]func(s *scene){
		"a resignation": func(s *scene) { s.do(ada, "resign") },
		"a pause":       func(s *scene) { s.do(ada, "pause") },
		"a deletion":    func(s *scene) { s.hall.Erased(s.table().ID()) },
	} {
		inScene(t, func(s *scene) {
			bots := new(endlessBots)
			s.hall = NewHall(s.store, Alone(), bots, discard)
			defer s.hall.Close()
			s.create(football("first=away", "home=me away=bot:5"))
			synctest.Wait()
			s.want("the searches before "+name, bots.thinking.Load(), int64(1))
			end(s)
			synctest.Wait()
			s.want("the searches after "+name, bots.thinking.Load(), int64(0))
		})
	}
}
