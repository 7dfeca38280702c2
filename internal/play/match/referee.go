package match

import "time"

const (
	maxActionID = 64
	// maxEvents is where a match is abandoned. Long matches have a few thousand.
	maxEvents = 20_000
)

// Referee decides what may happen to a match at one moment. Its fields are all
// that a decision depends on, and each event that it returns is ready for Apply.
type Referee struct {
	*Match
	Now time.Time
	// Elapsed is the time in play since the last event, and Running says whether it is growing.
	Elapsed time.Duration
	Running bool
	// Secret is the dice secret.
	Secret   string
	Presence Presence
	// Uptime is nil where no time has been lost.
	Uptime Uptime
	// Past gives a take-back its position.
	Past Past
}

// Past gives a match's earlier events.
type Past interface {
	Event(seq int) (Event, error)
}

var deciders = map[Verb]func(r Referee, player string, a Action) (Event, error){
	Roll: Referee.roll, Move: Referee.move, Seed: Referee.addSeed, Resign: Referee.forfeit, Resume: Referee.resume,
	Join: Referee.join, SeatBot: Referee.seatBot, Unseat: Referee.unseat, Leave: Referee.leave, HandOver: Referee.handOver,
	TakeBack: Referee.propose, Pause: Referee.propose, Draw: Referee.propose, Abandon: Referee.propose, Rematch: Referee.propose,
	Accept: Referee.accept, Decline: Referee.decline, Hint: Referee.hint,
}

// Decide returns the event that a player's action causes, or a *Refusal.
func (r Referee) Decide(player string, a Action) (Event, error) {
	if err := r.authorise(player, a); err != nil {
		return Event{}, err
	}
	decide, known := deciders[a.Action]
	switch {
	// All pages send their seeds at once. A seed or a hint means the same whatever came before it.
	case a.Seq != r.Seq && a.Action != Seed && a.Action != Hint:
		return Event{}, Refuse(Stale, "stale-seq", "the match is at seq %d, not %d", r.Seq, a.Seq)
	case len(a.ID) > maxActionID:
		return Event{}, invalid("bad-action", "an action's id has at most %d bytes", maxActionID)
	case !known:
		return Event{}, invalid("bad-action", "unknown action %.40q", a.Action)
	case r.Setup.Tournament != nil && !a.IsPlay() && a.Action != Resign && a.Action != Seed && a.Action != Hint:
		return Event{}, invalid("tournament-match", "in a tournament's match a player can only roll, move or resign")
	case r.overdue():
		return Event{}, invalid("too-late", "the time for this turn has run out")
	}
	if !a.IsPlay() && r.Result == nil {
		if err := r.Policy().check(a.Action); err != nil {
			return Event{}, err
		}
	}
	e, err := decide(r, player, a)
	e.Player, e.ActionID = player, a.ID
	if err == nil && a.Expect != nil {
		err = r.checkExpected(a, e)
	}
	return r.complete(e, err)
}

func (r Referee) authorise(player string, a Action) error {
	switch {
	case a.Action == Join, a.Action == SeatBot && r.MaySeatBots(player), a.Action == Unseat && player == r.Host:
		return nil
	case a.Action == Decline && r.Invites(player):
		return nil
	case a.Action == SeatBot, a.Action == Unseat:
		return Refuse(Forbidden, "not-the-host", "only the host arranges the seats")
	case len(r.Seats.HeldBy(player)) == 0:
		return ErrNotPlaying
	case !a.IsPlay(), a.Action == Roll && r.Setup.RealDice: // People throw a real die for the bots too.
		return nil
	}
	// A late action is for the seat that was in turn then, so a player's
	// second tap is stale rather than forbidden.
	turn := r.Standing.Turn
	if a.Seq >= 1 && a.Seq < r.Seq {
		turn = r.history.turnAt(a.Seq)
	} else if r.Result != nil {
		return nil
	}
	if !r.Seats.Named(turn).playedBy(player) {
		return notYourSeat(turn)
	}
	return nil
}

// Due returns the next event that needs nobody's action, such as the end of the playing time.
func (r Referee) Due() (e Event, due bool, err error) {
	if r.Setup.Tournament != nil && r.Result == nil {
		if e, due, err = r.dueInTournament(); due {
			return r.stamp(e), true, err
		}
	}
	switch {
	case r.untilFullTime().expired():
		e, err = r.complete(r.timeUp())
		return e, true, err
	case r.overdue():
		e, err = r.complete(r.lossOnTime())
		return e, true, err
	}
	for _, find := range []func(Referee) (Event, bool){Referee.dueReturn, Referee.dueStart, Referee.dueGrant, Referee.dueAbandonment} {
		if e, due = find(r); due {
			e, err = r.complete(e, nil)
			break
		}
	}
	return e, due, err
}

func (r Referee) dueAbandonment() (Event, bool) {
	if r.Result != nil || r.Seq < maxEvents {
		return Event{}, false
	}
	return endWithoutWinner(ByAbandonment), true
}

// complete gives an event its place in the log and its times, and a take-back its position.
func (r Referee) complete(e Event, err error) (Event, error) {
	if err == nil && e.Type == TakenBack {
		e.Standing, err = r.standingBefore(e.BackTo)
	}
	if err != nil {
		return Event{}, err
	}
	return r.stamp(e), nil
}

func (r Referee) stamp(e Event) Event {
	e.Seq, e.At, e.SpentMS = r.Seq+1, r.Now.UTC().Truncate(time.Millisecond), r.Elapsed.Milliseconds()
	return e
}
