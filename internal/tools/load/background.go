package load

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/playfield/playfield/internal/live/table"
)

// watchBots has two bots play a match to its end.
func (r *run) watchBots(ctx context.Context, level int) (id string, err error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	seats, bot := r.opening.rules.Seats, fmt.Sprint("bot:", level)
	match, err := r.server.post(ctx, matchesPath, "", table.Request{
		Game: r.Game.Info().Name, Players: map[string]string{seats[0]: bot, seats[1]: bot},
	})
	if err != nil {
		return "", err
	}
	socket, err := r.server.follow(ctx, match, "")
	if err != nil {
		return "", err
	}
	for {
		event, err := socket.nextEvent()
		if event.Type == table.Moved {
			r.tally.add(Counts{BotMoves: 1})
		}
		if err != nil || event.Result != nil {
			return match.ID, err
		}
	}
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
