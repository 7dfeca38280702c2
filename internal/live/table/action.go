package table

import (
	"context"
	"errors"

	"github.com/playfield/playfield/internal/live/matchlog"
)

const maxActionID = 64

// Action is what a player asks of a match.
type Action struct {
	Seq    int    `json:"seq" doc:"The match's seq as the player last saw it."`
	Action string `json:"action" enum:"roll,move,takeback,pause,resume,resign,draw,abandon,rematch,accept,decline,join,bot,unseat,leave,handover,seed"`
	ID     string `json:"id,omitempty" maxLength:"64" doc:"Sent again with the same id, an action takes effect once."`
	Move   string `json:"move,omitempty"`
	Roll   int    `json:"roll,omitempty" doc:"What the real die shows, in a match with real_dice."`
	Seat   string `json:"seat,omitempty"`
	Name   string `json:"name,omitempty"`
	Level  int    `json:"level,omitempty"`
	Seed   string `json:"seed,omitempty"`
}

// A verb turns an action into the event that it causes, or refuses it.
type verb func(t *Table, player string, a Action) (Event, error)

var verbs = map[string]verb{
	"roll":     (*Table).rollFor,
	"move":     (*Table).moveFor,
	"resume":   (*Table).resume,
	"resign":   (*Table).resign,
	"accept":   (*Table).accept,
	"decline":  (*Table).decline,
	"join":     (*Table).join,
	"bot":      (*Table).seatBot,
	"unseat":   (*Table).unseat,
	"leave":    (*Table).leave,
	"handover": (*Table).handOver,
	"seed":     (*Table).addSeed,

	wishTakeBack: (*Table).wish,
	wishPause:    (*Table).wish,
	wishDraw:     (*Table).wish,
	wishAbandon:  (*Table).wish,
	wishRematch:  (*Table).wish,
}

// Act judges an action, stores its event, and returns the match as it then
// stands, before any bot replies.
func (t *Table) Act(ctx context.Context, player string, a Action) (View, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.settle()
	if err := t.carryOut(ctx, player, a); err != nil {
		return View{}, err
	}
	return t.view(player), nil
}

// Submit is Act for a player who follows the events, and so needs no view.
func (t *Table) Submit(ctx context.Context, player string, a Action) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.settle()
	return t.carryOut(ctx, player, a)
}

func (t *Table) carryOut(ctx context.Context, player string, a Action) error {
	err := t.prepareFor(ctx, a)
	if err == nil {
		err = t.act(player, a)
	}
	// Another process wrote first. Judged again, most actions are a repeat or stale.
	for judged := 0; errors.Is(err, matchlog.ErrConflict) && judged < t.seq(); {
		judged = t.seq()
		if err = t.catchUp(ctx); err == nil {
			err = t.act(player, a)
		}
	}
	if err == nil {
		t.noticeCaller(player)
	}
	return err
}

// prepareFor reads what an action may depend on. For a roll or a move that is
// only the log, and their commit finds out whether it has grown.
func (t *Table) prepareFor(ctx context.Context, a Action) error {
	switch {
	case t.hall.CutOff():
		return matchlog.ErrUnavailable
	case t.hall.cluster != nil && a.Action != "roll" && a.Action != "move":
		return t.refresh(ctx)
	case a.Seq > t.seq():
		return t.catchUp(ctx) // The player has seen events that another process wrote.
	}
	return nil
}

func (t *Table) noticeCaller(player string) {
	t.touch(player, callerLingers)
	t.runStopwatch()
}

func (t *Table) act(player string, a Action) error {
	if t.erased {
		return errNoMatch
	}
	if player == "" {
		return errNoToken
	}
	if t.repeats(player, a.ID) || t.rejoins(player, a) {
		return nil
	}
	if err := t.authorise(player, a); err != nil {
		return err
	}
	// All pages send their seeds at once, and a seed means the same whatever came before it.
	if a.Seq != t.seq() && a.Action != "seed" {
		return refuse(Stale, "stale-seq", "the match is at seq %d, not %d", t.seq(), a.Seq)
	}
	if len(a.ID) > maxActionID {
		return refuse(Invalid, "bad-action", "an action's id has at most %d bytes", maxActionID)
	}
	decide, ok := verbs[a.Action]
	if !ok {
		return refuse(Invalid, "bad-action", "unknown action %.40q", a.Action)
	}
	e, err := decide(t, player, a)
	if err != nil {
		return err
	}
	e.player, e.actionID = player, a.ID
	return t.commit(e)
}

func (t *Table) authorise(player string, a Action) error {
	switch {
	case a.Action == "join", a.Action == "bot" && t.maySeatBots(player), a.Action == "unseat" && player == t.host:
		return nil
	case a.Action == "bot", a.Action == "unseat":
		return refuse(Forbidden, "not-the-host", "only the host arranges the seats")
	case len(t.seatsOf(player)) == 0:
		return errNotPlaying
	case a.Action != "roll" && a.Action != "move":
		return nil
	case a.Action == "roll" && t.setup.RealDice:
		return nil // The people throw for the bots too.
	}
	// A late action is for the seat that was in turn then, so a player's
	// second tap is stale rather than forbidden.
	turn := t.standing.Turn
	if a.Seq >= 1 && a.Seq < t.seq() {
		turn = t.seats[t.turns[a.Seq-1]].name
	} else if t.result != nil {
		return nil
	}
	if s := t.seat(turn); s != nil && !s.plays(player) {
		return notYourSeat(turn)
	}
	return nil
}

// checkPlaying refuses what needs a match in play.
func (m *match) checkPlaying() error {
	switch m.status() {
	case StatusOver:
		return errOver
	case StatusWaiting:
		return errWaiting
	case StatusPaused:
		return errPaused
	}
	return nil
}

// checkUnderWay is checkPlaying for what may also be done in a pause.
func (m *match) checkUnderWay() error {
	if m.status() == StatusPaused {
		return nil
	}
	return m.checkPlaying()
}

// seatFor returns the seat that a player speaks for: the one named, else the
// one in turn, else their first.
func (m *match) seatFor(player, named string) (*seat, error) {
	if named != "" {
		if s := m.seat(named); s != nil && s.plays(player) {
			return s, nil
		}
		return nil, notYourSeat(named)
	}
	for _, s := range append([]*seat{m.seat(m.standing.Turn)}, m.seats...) {
		if s != nil && s.plays(player) {
			return s, nil
		}
	}
	return nil, errNotPlaying
}
