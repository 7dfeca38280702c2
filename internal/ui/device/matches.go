package device

import (
	"context"
	"strconv"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// player holds every person's seat on a device. It is stored with their events.
const player = "device"

func (e *Engine) addMatchRoutes() {
	e.routes["POST /api/v1/matches"] = withBody(e.create)
	for pattern, handle := range map[string]func(context.Context, request, *table.Table) (any, error){
		"POST /api/v1/matches/{id}/actions": act,
		"GET /api/v1/matches/{id}/events":   events,
		"GET /api/v1/matches/{id}/live":     follow,
		"GET /api/v1/matches/{id}/record":   record,
		"GET /api/v1/matches/{id}/choices": func(_ context.Context, r request, t *table.Table) (any, error) {
			return t.Match().Choices(r.values.Get("begun"))
		},
		"GET /api/v1/matches/{id}/consequence": func(_ context.Context, r request, t *table.Table) (any, error) {
			return t.Foresee(player, match.Action{Action: match.Verb(r.values.Get("action")), Seat: r.values.Get("seat")})
		},
		"GET /api/v1/matches/{id}/preview": func(_ context.Context, r request, t *table.Table) (any, error) {
			return t.Match().Preview(r.values.Get("move"))
		},
	} {
		e.routes[pattern] = func(ctx context.Context, r request) (any, error) {
			t, err := e.hall.Open(ctx, r.values.Get("id"))
			if err != nil {
				return nil, err
			}
			return handle(ctx, r, t)
		}
	}
}

func (e *Engine) create(ctx context.Context, _ request, wanted match.Request) (any, error) {
	if wanted.Has(match.Open) {
		return nil, match.ErrOnDevice
	}
	if wanted.Rated {
		return nil, match.ErrRatedOnDevice
	}
	wanted.Owners = map[string]string{}
	for seat, token := range wanted.Profiles {
		wanted.Owners[seat] = ""
		if token != "" {
			wanted.Owners[seat] = identity.Hash(token)
		}
	}
	return e.hall.Create(ctx, player, wanted)
}

func act(ctx context.Context, r request, t *table.Table) (any, error) {
	return withBody(func(ctx context.Context, _ request, a match.Action) (any, error) {
		if a.Action == match.Leave || a.Action == match.Unseat {
			return nil, match.ErrOnDevice
		}
		return t.Act(ctx, player, a)
	})(ctx, r)
}

func (r request) since() int {
	since, _ := strconv.Atoi(r.values.Get("since")) // Without one, the whole log is wanted.
	return since
}

func events(_ context.Context, r request, t *table.Table) (any, error) {
	watcher := t.Watch(player)
	defer watcher.Close()
	return watcher.Read(r.since())
}

// follow sends an update now and after each change. The match's clocks run for as long as it does.
func follow(ctx context.Context, r request, t *table.Table) (any, error) {
	watcher := t.Watch(player)
	defer watcher.Close()
	for since := r.since(); ; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-watcher.Woken():
		}
		update, err := watcher.Read(since)
		if err == nil {
			since, err = update.Match.Seq, r.send(update)
		}
		if err != nil {
			return nil, err
		}
	}
}

func record(ctx context.Context, _ request, t *table.Table) (any, error) {
	written, err := t.Record(ctx)
	return written.String(), err
}

// addListRoutes serves the page's store, which keeps the lists itself.
func (e *Engine) addListRoutes() {
	e.routes["GET /device/matches/{id}"] = func(ctx context.Context, r request) (any, error) {
		return e.hall.ReadView(ctx, r.values.Get("id"), player)
	}
	e.routes["GET /device/matches/{id}/outcome"] = func(ctx context.Context, r request) (any, error) {
		return e.hall.ReadOutcome(ctx, r.values.Get("id"))
	}
	e.routes["POST /device/matches/{id}/changed"] = func(_ context.Context, r request) (any, error) {
		e.hall.Changed(r.values.Get("id"))
		return nil, nil
	}
	e.routes["POST /device/history/{owner}"] = withBody(func(_ context.Context, r request, finished []matchlog.Finished) (any, error) {
		return club.HistoryOf(finished, player, r.values.Get("owner"))
	})
	e.routes["POST /device/matches"] = withBody(e.restore)
	e.routes["POST /device/forks"] = withBody(func(ctx context.Context, r request, log table.Transfer) (any, error) {
		log.ID = table.NewID()
		return e.restore(ctx, r, log)
	})
}

// restore answers with the match's id. It judges nothing, so that a backup opens after a rule has been corrected.
func (e *Engine) restore(ctx context.Context, _ request, log table.Transfer) (any, error) {
	events, err := log.Decode(player)
	if err != nil {
		return nil, err
	}
	return log.ID, e.hall.Import(ctx, log.ID, log.Secret, events)
}
