package table

import (
	"slices"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

const dieFaces = 6

// Nobody could check a number that was entered on another device.
var errOneDevice = refuse(Invalid, "one-device", "a real die is for people at one device, so no seat can be open")

// checkRealDice refuses a match in which there would be no die, or nobody to throw it and be seen to.
func (r Request) checkRealDice(info game.Info, sitters map[string]Sitter) error {
	kinds := map[SitterKind]bool{}
	for _, sitter := range sitters {
		kinds[sitter.Kind] = true
	}
	switch {
	case !r.RealDice:
		return nil
	case !info.Dice:
		return refuse(Invalid, "bad-options", "%s has no die, so real_dice does not apply", info.Name)
	case kinds[Open]:
		return errOneDevice
	case !kinds[Person]:
		return refuse(Invalid, "bad-players", "a real die needs a person to throw it")
	case r.TurnSeconds != 0:
		return refuse(Invalid, "bad-options", "turn_seconds cannot go with real_dice: a bot cannot throw for a late player")
	}
	return nil
}

// enterRoll takes what a real die shows. Until the move, a later number replaces it.
func (m *match) enterRoll(roll int) (Event, error) {
	if roll < 1 || roll > dieFaces {
		return Event{}, refuse(Invalid, "bad-roll", "this match has a real die: give what it shows as roll, 1 to %d", dieFaces)
	}
	return Event{Type: Rolled, Seat: m.standing.Turn, Roll: roll}, nil
}

func (m *match) awaitsThrow() bool { return m.setup.RealDice && m.needs() == game.NeedsRoll }

// takeBackOne withdraws the last move, whoever made it, since a wrong number may be behind any.
// A pass or a bot's move would only be made again, so its number goes with it.
func (m *match) takeBackOne() Event {
	e := m.takingBack(len(m.line) - 1)
	if m.seat(e.Seat).botPlays() || m.line[len(m.line)-1].pass {
		e.Roll = 0
	}
	return e
}

// enteredSteps leaves out the numbers that were corrected or withdrawn: there is no proof that needs them.
func (m *match) enteredSteps(log []Event) []record.Step {
	steps := slices.DeleteFunc(recordSteps(log), func(step record.Step) bool { return step.Move == "" })
	if m.roll != 0 {
		steps = append(steps, record.Step{Unplayed: m.roll})
	}
	return steps
}
