package match

import (
	"cmp"
	"encoding/json"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/dice"
)

// StandInLevel is that of the bot that plays for a person who is late, absent or has resigned.
const StandInLevel = 3

// Throw returns the event in which the seat in turn throws a number, on nobody's action.
func (r Referee) Throw(roll int) Event {
	return r.stamp(Event{Type: Rolled, Seat: r.Standing.Turn, Roll: roll})
}

// Play returns the event for a move of the seat in turn, on nobody's action.
func (r Referee) Play(move string) (Event, error) { return r.complete(r.judge(move)) }

// ByBot marks a roll or a move that a bot makes, if it does so for a person.
func (m *Match) ByBot(e Event) Event {
	if s := m.InTurn(); s.StandIn || s.Resigned {
		e.Auto = AutoStandIn
	} else if s.Kind == Person {
		e.Auto = AutoTimer
	}
	return e
}

// BotToAct returns the level of the bot that is to roll or move now, if one is.
func (r Referee) BotToAct() (level int, due bool) {
	awaitsThrow := r.Setup.RealDice && r.Needs() == game.NeedsRoll
	due = r.Status() == StatusPlaying && !awaitsThrow && (r.InTurn().BotPlays() || r.untilBotPlays().expired())
	return cmp.Or(r.InTurn().Level, StandInLevel), due
}

func (r Referee) roll(_ string, a Action) (Event, error) {
	switch err := r.checkPlaying(); {
	case err != nil:
		return Event{}, err
	case r.Setup.RealDice && (a.Roll < 1 || a.Roll > dice.Faces):
		return Event{}, invalid("bad-roll", "this match has a real die: give what it shows as roll, 1 to %d", dice.Faces)
	case r.Setup.RealDice:
		return r.Throw(a.Roll), nil // Until the move, a later number replaces it.
	case a.Roll != 0:
		return Event{}, invalid("bad-roll", "a roll can be entered only in a match made with real_dice")
	case r.Needs() != game.NeedsRoll:
		return Event{}, invalid("move-needed", "it is time to move, not to roll")
	case r.InTurn().Outside && r.AwaitsSeeds() && r.Now.Sub(r.times.turnBeganAt) < SeedWait:
		return Event{}, Refuse(TooMany, "too-fast", "the first roll waits for the players' seeds")
	}
	return r.Throw(r.NextRoll()), nil
}

func (r Referee) move(_ string, a Action) (Event, error) {
	if err := r.checkPlaying(); err != nil {
		return Event{}, err
	}
	return r.judge(a.Move)
}

func (m *Match) judge(move string) (Event, error) {
	state, err := m.State()
	if err != nil {
		return Event{}, err
	}
	next, played, err := state.Play(move)
	switch {
	case err != nil:
		return Event{}, badMove(err)
	case played.Roll != m.Roll && m.Roll == 0:
		return Event{}, invalid("roll-needed", "roll the die first")
	case played.Roll != m.Roll:
		return Event{}, invalid("wrong-roll", "the die shows %d, and that is the roll to play", m.Roll)
	}
	return m.moved(next, played)
}

func (m *Match) moved(next game.State, played game.Played) (Event, error) {
	e, err := MoveEvent(m.Standing.Turn, played, next)
	e.Result = m.resultOf(next, ByPlay)
	return e, err
}

// MoveEvent describes a move, without a place in a log.
func MoveEvent(seat string, played game.Played, next game.State) (e Event, err error) {
	e = Event{
		Type: Moved, Seat: seat, Roll: played.Roll, Move: played.Move, Goal: played.Goal,
		Standing: next.Standing(), state: next, played: played,
	}
	if played.Detail != nil {
		e.Detail, err = json.Marshal(played.Detail)
	}
	return e, err
}
