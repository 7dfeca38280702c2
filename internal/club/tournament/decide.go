package tournament

import (
	"cmp"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/club/tournament/pairing"
	"github.com/playfield/playfield/internal/play/match"
)

// maxActions bounds the log. The organiser and the others each have as many, so that nobody can use up the organiser's.
const maxActions = 20_000

var (
	everybodysVerbs = []Verb{Join, AskClaim, Leave, Return}
	organisersVerbs = []Verb{Add, Rename, Remove, Team, Confirm, Dismiss, Lock, Unlock, Start, Pause, Resume, Extend, Ring, Next, Enter, Finish}
)

// applies reports whether the tournament is at a stage for a verb.
func (t *Tournament) applies(verb Verb) bool {
	switch verb {
	case Rename:
		return true
	case Enter:
		return len(t.rounds) > 0
	case Team:
		return t.status == StatusJoining && t.Request.Teams
	case Start:
		return t.status == StatusJoining
	case Return:
		return t.underWay()
	case Lock, Unlock:
		return t.status != StatusOver && t.locked == (verb == Unlock)
	case Pause, Resume:
		return t.underWay() && t.paused() == (verb == Resume)
	case Extend:
		return t.status == StatusPlaying || t.status == StatusBreak
	case Ring:
		return t.status == StatusPlaying && !t.paused()
	case Next:
		return t.status == StatusBreak && !t.paused()
	}
	return t.status != StatusOver
}

// author is the player who is stored beside an action's event.
func (t *Tournament) author(players []string, a Action) string {
	switch organiser := slices.Contains(players, t.Organiser); {
	case organiser && a.Action == Add && a.BotPlayer != "":
		return a.BotPlayer
	case organiser && a.Action != Join && a.Action != AskClaim:
		return t.Organiser
	case len(players) == 0:
		return ""
	}
	return players[0]
}

// Repeats reports whether the log has the action already.
func (t *Tournament) Repeats(players []string, a Action) bool {
	author := t.author(players, a)
	for past := t.lastAction; past != nil; past = past.before {
		if past.id == a.ID && (past.player == author || slices.Contains(players, past.player)) {
			return true
		}
	}
	return false
}

// Decide returns the event that an action causes, or a *match.Refusal. Players are all those of the person who asks, the acting one first.
func (t *Tournament) Decide(players []string, a Action, now time.Time) (Event, error) {
	author, organiser := t.author(players, a), slices.Contains(players, t.Organiser)
	actions := t.byOthers
	if organiser {
		actions = t.byOrganiser
	}
	switch restricted := slices.Contains(organisersVerbs, a.Action); {
	case !restricted && !slices.Contains(everybodysVerbs, a.Action):
		return Event{}, invalid("bad-action", "unknown action %.20q", a.Action)
	case author == "":
		return Event{}, match.ErrNoToken
	case restricted && !organiser:
		return Event{}, errNotOrganiser
	case !t.applies(a.Action) && t.status == StatusOver:
		return Event{}, errOver
	case !t.applies(a.Action), a.Action != Enter && a.Round != 0 && a.Round != len(t.rounds):
		return Event{}, errMovedOn
	case actions >= maxActions && a.Action != Finish:
		return Event{}, errLongLog
	}
	e, err := t.decide(players, a, now)
	if err != nil {
		return Event{}, err
	}
	e.Player, e.ActionID = author, a.ID
	return t.stamp(e, now), nil
}

func (t *Tournament) decide(players []string, a Action, now time.Time) (Event, error) {
	switch a.Action {
	case Join:
		return t.join(players, a, now)
	case Add:
		return t.add(a, now)
	case AskClaim:
		return t.askClaim(players, a)
	case Confirm, Dismiss:
		return t.answerClaim(a)
	case Leave, Remove, Return:
		return t.leaveOrReturn(players, a)
	case Rename:
		return t.rename(a)
	case Team:
		return t.team(a)
	case Start:
		return t.start(a)
	case Enter:
		return t.enter(a)
	case Extend:
		if most := 2*maxRoundDays*24*60 - int(t.left(now)/time.Minute); a.Minutes < 1 || a.Minutes > most {
			return Event{}, invalid("bad-action", "extend needs minutes, from 1 to %d", most)
		}
		return Event{Type: Delayed, Seconds: a.Minutes * 60}, nil
	case Next:
		return Event{Type: Delayed, Seconds: -1 - int(t.left(now)/time.Second)}, nil
	}
	return Event{Type: map[Verb]EventType{Lock: Locked, Unlock: Unlocked, Pause: Paused, Resume: Resumed, Ring: Rang, Finish: Finished}[a.Action]}, nil
}

func (t *Tournament) start(a Action) (Event, error) {
	r, sides := t.Request, t.competitors()
	r.Format, r.Minutes = cmp.Or(a.Format, r.Format), cmp.Or(a.Minutes, r.Minutes)
	if r.Format != Swiss {
		r.Rounds = 0
	}
	switch err := r.checkSchedule(); {
	case err != nil:
		return Event{}, err
	case len(sides) < 2:
		return Event{}, errFewEntrants
	case len(sides) > r.mostSides(r.Format):
		return Event{}, errLongRoundRobin
	}
	return Event{Type: Started, Plan: &t.offers(r)[0], Draw: pairing.Draw(sides, uint64(t.seed))}, nil
}
