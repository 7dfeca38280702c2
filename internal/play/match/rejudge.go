package match

import (
	"cmp"
	"errors"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/dice"
)

// ErrOnDevice refuses to open a seat in a match whose dice secret a player's device knows.
var ErrOnDevice = invalid("one-device", "a match that began on a device has no open seats")

// Rejudge plays a device's log through the referee, and returns the referee's own
// events in its place. Only the choices, the times and the owners are taken on trust.
// It stops at a result that is not taken back, since a rematch on the device is a log of its own.
func Rejudge(claimed []Event, secret string) ([]Event, error) {
	if len(claimed) == 0 || claimed[0].Setup == nil {
		return nil, invalid("bad-log", "a log begins with its set-up")
	}
	if len(claimed) > maxEvents+2 { // The end and a rematch may follow.
		return nil, invalid("bad-log", "a match has at most %d events", maxEvents)
	}
	l := &Local{Match: new(Match)}
	for i, claim := range claimed {
		e, err := l.rejudge(claim, secret)
		if err == nil && !agrees(e, claim) {
			err = errors.New("the rules give another event")
		}
		if err == nil {
			err = l.Add(e)
		}
		if err != nil {
			return nil, invalid("bad-log", "event %d does not hold: %v", i+1, err)
		}
		if l.Result != nil && (i+1 == len(claimed) || claimed[i+1].Type != TakenBack) {
			break
		}
	}
	return l.Events, nil
}

func agrees(e, claim Event) bool {
	return e.Seq == claim.Seq && e.Type == claim.Type && e.Seat == claim.Seat && e.Roll == claim.Roll &&
		e.Position == claim.Position && e.Result.Tag() == claim.Result.Tag()
}

var verbOf = map[EventType]Verb{Seeded: Seed, Rolled: Roll, Moved: Move, Resumed: Resume, Resigned: Resign, Hinted: Hint}

func (l *Local) rejudge(claim Event, secret string) (Event, error) {
	if l.Seq == 0 {
		return recreate(claim, secret)
	}
	// The log has whole milliseconds, and a clock may have run out in the part that was cut off.
	r := l.Referee(time.Duration(max(claim.SpentMS, 0)+1)*time.Millisecond - 1)
	r.Now, r.Secret = claim.At, secret
	_, botDue := r.BotToAct()
	switch {
	case claim.Type == Credited:
		return r.Credit(r.Host, claim.Seat, claim.Player)
	case claim.Player != "":
		a := Action{Seq: r.Seq, ID: claim.ActionID, Action: cmp.Or(verbOf[claim.Type], claim.What), Move: claim.Move, Seed: claim.Seed}
		a.Seat = claim.Seat
		if claim.Type == TakenBack {
			a.Seat = "" // The event names the seat that moved, which may be a bot's.
		}
		if r.Setup.RealDice {
			a.Roll = claim.Roll
		}
		return r.Decide(claim.Player, a)
	case botDue && claim.Type == Rolled && r.Needs() == game.NeedsRoll:
		return r.ByBot(r.Throw(r.NextRoll())), nil
	case botDue && claim.Type == Moved:
		e, err := r.Play(claim.Move)
		return r.ByBot(e), err
	}
	e, _, err := r.Due()
	return e, err
}

// recreate checks a set-up as it would a request for a new match.
func recreate(claim Event, secret string) (Event, error) {
	s := claim.Setup
	if s.Rated {
		return Event{}, ErrRatedOnDevice
	}
	r := Request{
		Game: s.Game, Options: s.Options, Pitch: s.Pitch, Players: map[string]string{}, Names: map[string]string{}, Pictures: map[string]string{},
		Aids: s.Aids, Pace: s.Pace, Help: s.Help, TurnSeconds: s.TurnSeconds, AwaitSeeds: s.AwaitSeeds, RealDice: s.RealDice,
	}
	for seat, sitter := range s.Sitters {
		switch sitter.Kind {
		case Person:
			r.Players[seat], r.Names[seat], r.Pictures[seat] = "me", sitter.Name, sitter.Picture
		case Bot:
			r.Players[seat] = Sitter{Kind: Bot, Level: sitter.Level}.Tag()
		default:
			return Event{}, ErrOnDevice
		}
	}
	if s.Arranged {
		r.Origin = game.Origin{Position: claim.Position, Score: claim.Score}
	}
	e, err := r.Create(claim.Player, game.FirstLot, claim.At)
	if err != nil {
		return Event{}, err
	}
	e.Setup.ByLot, e.Setup.Imported = s.ByLot, true
	if g, _ := games.Find(s.Game); g.Info().Dice && !s.RealDice { // Create has found the game.
		e.Setup.DiceHash = dice.Hash(secret)
	}
	if e.Setup.DiceHash != s.DiceHash {
		return Event{}, errors.New("the dice secret does not have the set-up's hash")
	}
	return e, nil
}
