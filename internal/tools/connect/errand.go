package connect

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tools/arena"
)

// errand does what one match wants of the bot now.
type errand struct {
	*bot
	id string
	// forfeit is set from a program's fault until the resignation is stored.
	forfeit match.Forfeit
}

// run reads the match again after any failure, and so never needs to know whether an action arrived.
func (e *errand) run(ctx context.Context) {
	for said := false; ctx.Err() == nil; {
		switch err := e.play(ctx); {
		case err == nil, ctx.Err() != nil:
			return
		case refusedFor(err) == "stale-seq":
		case refusedFor(err) != "":
			e.say("match %s: %v", e.id, err)
			return
		default:
			if !said {
				e.say("match %s waits: %v", e.id, err)
			}
			said = true
			pause(ctx)
		}
	}
}

func (e *errand) call(ctx context.Context, method, path string, body, answer any) error {
	return e.site.call(ctx, method, "/matches/"+url.PathEscape(e.id)+path, body, answer)
}

func (e *errand) play(ctx context.Context) error {
	var view table.View
	err := e.call(ctx, http.MethodGet, "", nil, &view)
	for err == nil && awaitsBot(view) {
		switch {
		case e.forfeit != "":
			if view, err = e.act(ctx, view, match.Action{Action: match.Resign, Seat: view.Turn, Forfeit: e.forfeit}); err == nil {
				e.forfeit = ""
			}
		case view.Needs == game.NeedsRoll:
			view, err = e.act(ctx, view, match.Action{Action: match.Roll})
		default:
			view, err = e.move(ctx)
		}
	}
	if err != nil || view.Result == nil {
		return err
	}
	if e.isNews(e.id) {
		e.say("match %s: %s", e.id, outcome(view))
	}
	return e.call(ctx, http.MethodPost, "/seen", nil, nil)
}

func awaitsBot(view table.View) bool {
	return view.Status == match.StatusPlaying && slices.Contains(view.You, view.Turn) && !view.Players[view.Turn].Resigned
}

func (e *errand) act(ctx context.Context, view table.View, a match.Action) (after table.View, err error) {
	a.Seq = view.Seq
	err = e.call(ctx, http.MethodPost, "/actions", a, &after)
	return after, err
}

// illegalMove has the codes with which a site refuses the move itself.
var illegalMove = []string{"illegal-move", "bad-move", "wrong-roll", "roll-needed", "too-big"}

// move plays the program's move, or notes its forfeit.
func (e *errand) move(ctx context.Context) (table.View, error) {
	w, err := e.workers.take(ctx, e.id)
	if err != nil {
		return table.View{}, err
	}
	defer e.workers.give(w)
	update, err := e.unheard(ctx, w)
	view := update.Match
	if err != nil || !awaitsBot(view) || view.Needs == game.NeedsRoll {
		return view, err
	}
	move, err := w.choose(ctx, update, e.pitches)
	if err == nil {
		var after table.View
		if after, err = e.act(ctx, view, match.Action{Action: match.Move, Move: move}); !slices.Contains(illegalMove, refusedFor(err)) {
			return after, err
		}
		err = arena.Illegal(move, view.Position, err)
	}
	w.reset()
	fault, isFault := errors.AsType[arena.Fault](err)
	if !isFault {
		return view, err
	}
	e.forfeit = fault.Forfeit
	e.say("match %s: %s forfeits: it %v", e.id, e.Name, err)
	return view, nil
}

// unheard returns the events that a worker has not had: all of them, if it must begin the match again.
func (e *errand) unheard(ctx context.Context, w *worker) (update table.Update, err error) {
	if w.match != e.id {
		w.match, w.seq = e.id, 0
	}
	err = e.call(ctx, http.MethodGet, fmt.Sprint("/events?since=", w.seq), nil, &update)
	takenBack := slices.ContainsFunc(update.Events, func(event match.Event) bool { return event.Type == match.TakenBack })
	// A site that goes on from a backup has lost events.
	if err == nil && w.seq > 0 && (takenBack || update.Match.Seq < w.seq) {
		w.seq = 0
		return e.unheard(ctx, w)
	}
	return update, err
}

// outcome says how a match ended for the bot.
func outcome(view table.View) string {
	own := func(seat string) bool { return slices.Contains(view.You, seat) }
	text := "lost"
	switch result := view.Result; {
	case result.Reason == match.ByAbandonment:
		text = "no result"
	case len(result.Winners) == 0:
		text = "drawn"
	case slices.ContainsFunc(result.Winners, own):
		text = "won"
	}
	switch {
	case slices.ContainsFunc(view.You, func(seat string) bool { return view.Players[seat].TimedOut }):
		text += ", since it did not move in time"
	case slices.ContainsFunc(view.You, func(seat string) bool { return view.Players[seat].Forfeit != "" }):
		text += ", by forfeit"
	}
	return view.Game + ", " + text
}
