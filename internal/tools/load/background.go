package load

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/playfield/playfield/internal/play/match"
)

// watchBots has two bots play a match to its end.
func (r *run) watchBots(ctx context.Context, level int) (id string, err error) {
	ctx, closePage := context.WithCancel(ctx)
	defer closePage()
	seats, bot := r.opening.rules.Seats, fmt.Sprint("bot:", level)
	id, err = r.server.createMatch(ctx, "", match.Request{
		Game: r.Game.Info().Name, Players: map[string]string{seats[0]: bot, seats[1]: bot},
	})
	if err != nil {
		return "", err
	}
	onlooker, err := r.server.openPage(ctx, id, "")
	for err == nil && onlooker.last.Result == nil {
		_, err = onlooker.read()
		r.tally.add(Counts{BotMoves: onlooker.received.moves})
		onlooker.received = received{}
	}
	return id, err
}

func (r *run) recordToReview(ctx context.Context) ([]byte, error) {
	if r.Reviews == 0 {
		return nil, nil
	}
	id, err := r.watchBots(ctx, scriptLevel)
	if err != nil {
		return nil, err
	}
	return r.server.fetch(ctx, http.MethodGet, r.server.url+matchesPath+"/"+id+"/record", "", nil)
}

func (r *run) review(ctx context.Context, record []byte) error {
	reply, err := r.server.call(ctx, http.MethodPost, r.server.url+"/site/review", "", record)
	if err != nil {
		return err
	}
	defer reply.Close()
	for lines := json.NewDecoder(reply); ; {
		var line struct{ Type, Detail string }
		if err := lines.Decode(&line); err != nil {
			return err
		}
		switch line.Type {
		case "move":
			r.tally.add(Counts{ReviewedMoves: 1})
		case "failed":
			return fmt.Errorf("the server gave up: %s", line.Detail)
		case "done":
			return nil
		}
	}
}
