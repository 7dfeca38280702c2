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

// task does what one match wants of the bot now.
type task struct {
	*bot
	id string
	// forfeit is set from a program's fault until the resignation is stored.
	forfeit match.Forfeit
}

// run reads the match again after any failure, and so never needs to know whether an action arrived.
func (t *task) run(ctx context.Context) {
	for said := false; ctx.Err() == nil; {
		switch err := t.play(ctx); {
		case err == nil, ctx.Err() != nil:
			return
		case refusedFor(err) == "stale-seq":
		case refusedFor(err) != "":
			t.say("match %s: %v", t.id, err)
			return
		default:
			if !said {
				t.say("match %s waits: %v", t.id, err)
			}
			said = true
			pause(ctx)
		}
	}
}

func (t *task) call(ctx context.Context, method, path string, body, answer any) error {
	return t.site.call(ctx, method, "/matches/"+url.PathEscape(t.id)+path, body, answer)
}

func (t *task) play(ctx context.Context) error {
	var view table.View
	err := t.call(ctx, http.MethodGet, "", nil, &view)
	for err == nil && awaitsBot(view) {
		switch {
		case t.forfeit != "":
			if view, err = t.act(ctx, view, match.Action{Action: match.Resign, Seat: view.Turn, Forfeit: t.forfeit}); err == nil {
				t.forfeit = ""
			}
		case view.Needs == game.NeedsRoll:
			view, err = t.act(ctx, view, match.Action{Action: match.Roll})
		default:
			view, err = t.move(ctx)
		}
	}
	if err != nil || view.Result == nil {
		return err
	}
	if t.isNews(t.id) {
		t.say("match %s: %s", t.id, outcome(view))
	}
	return t.call(ctx, http.MethodPost, "/seen", nil, nil)
}

func awaitsBot(view table.View) bool {
	return view.Status == match.StatusPlaying && slices.Contains(view.You, view.Turn) && !view.Players[view.Turn].Resigned
}

func (t *task) act(ctx context.Context, view table.View, a match.Action) (after table.View, err error) {
	a.Seq = view.Seq
	err = t.call(ctx, http.MethodPost, "/actions", a, &after)
	return after, err
}

// illegalMove has the codes with which a site refuses the move itself.
var illegalMove = []string{"illegal-move", "bad-move", "wrong-roll", "roll-needed", "too-big"}

// move plays the program's move, or notes its forfeit.
func (t *task) move(ctx context.Context) (table.View, error) {
	w, err := t.workers.take(ctx, t.id)
	if err != nil {
		return table.View{}, err
	}
	defer t.workers.give(w)
	update, err := t.unsentEvents(ctx, w)
	view := update.Match
	if err != nil || !awaitsBot(view) || view.Needs == game.NeedsRoll {
		return view, err
	}
	move, err := w.choose(ctx, update, t.pitches)
	if err == nil {
		var after table.View
		if after, err = t.act(ctx, view, match.Action{Action: match.Move, Move: move}); !slices.Contains(illegalMove, refusedFor(err)) {
			return after, err
		}
		err = arena.Illegal(move, view.Position, err)
	}
	w.reset()
	fault, isFault := errors.AsType[arena.Fault](err)
	if !isFault {
		return view, err
	}
	t.forfeit = fault.Forfeit
	t.say("match %s: %s forfeits: it %v", t.id, t.Name, err)
	return view, nil
}

// unsentEvents returns the events that a worker has not had: all of them, if it must begin the match again.
func (t *task) unsentEvents(ctx context.Context, w *worker) (update table.Update, err error) {
	if w.match != t.id {
		w.match, w.seq = t.id, 0
	}
	err = t.call(ctx, http.MethodGet, fmt.Sprint("/events?since=", w.seq), nil, &update)
	takenBack := slices.ContainsFunc(update.Events, func(event match.Event) bool { return event.Type == match.TakenBack })
	// A site that goes on from a backup has lost events.
	if err == nil && w.seq > 0 && (takenBack || update.Match.Seq < w.seq) {
		w.seq = 0
		return t.unsentEvents(ctx, w)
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
