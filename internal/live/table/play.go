package table

import (
	"encoding/json"
	"slices"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/dice"
)

func (t *Table) rollFor(_ string, a Action) (Event, error) {
	if err := t.checkPlaying(); err != nil {
		return Event{}, err
	}
	switch {
	case t.setup.RealDice:
		return t.enterRoll(a.Roll)
	case a.Roll != 0:
		return Event{}, refuse(Invalid, "bad-roll", "a roll can be entered only in a match made with real_dice")
	case t.needs() != game.NeedsRoll:
		return Event{}, refuse(Invalid, "move-needed", "it is time to move, not to roll")
	}
	return t.nextRoll(), nil
}

// nextRoll depends on the log alone, so a roll that is lost before it is stored
// comes out the same again.
func (t *Table) nextRoll() Event {
	return Event{Type: Rolled, Seat: t.standing.Turn, Roll: dice.Roll(t.header.Secret, t.seedTexts(), t.rolls+1)}
}

func (m *match) seedTexts() []string {
	texts := make([]string, len(m.seeds))
	for i, s := range m.seeds {
		texts[i] = s.text
	}
	return texts
}

func (m *match) seededBy(player string) bool {
	return slices.ContainsFunc(m.seeds, func(s seed) bool { return s.player == player })
}

func (t *Table) addSeed(player string, a Action) (Event, error) {
	return Event{Type: Seeded, Seat: t.seatsOf(player)[0], Seed: a.Seed}, t.checkSeed(player, a.Seed)
}

func (m *match) checkSeed(player, text string) error {
	switch {
	case m.result != nil:
		return errOver
	case m.setup.RealDice:
		return refuse(Invalid, "bad-seed", "a real die takes no seed")
	case m.setup.DiceHash == "":
		return refuse(Invalid, "bad-seed", "this game has no dice")
	case m.rolls > 0:
		return refuse(Invalid, "seed-too-late", "seeds are added before the first roll")
	case m.seededBy(player):
		return refuse(Invalid, "bad-seed", "you have added a seed already")
	}
	if err := dice.CheckSeed(text); err != nil {
		return refuse(Invalid, "bad-seed", "%v", err)
	}
	return nil
}

func (t *Table) moveFor(_ string, a Action) (Event, error) {
	if err := t.checkPlaying(); err != nil {
		return Event{}, err
	}
	return t.judge(a.Move)
}

// judge returns the event for a move by the seat in turn.
func (m *match) judge(move string) (Event, error) {
	state, err := m.rules()
	if err != nil {
		return Event{}, err
	}
	next, played, err := state.Play(move)
	switch {
	case err != nil:
		return Event{}, badMove(err)
	case played.Roll != m.roll && m.roll == 0:
		return Event{}, refuse(Invalid, "roll-needed", "roll the die first")
	case played.Roll != m.roll:
		return Event{}, refuse(Invalid, "wrong-roll", "the die shows %d, and that is the roll to play", m.roll)
	}
	e := Event{Type: Moved, Seat: m.standing.Turn, Roll: m.roll, Move: played.Move, Goal: played.Goal, Standing: next.Standing()}
	if played.Detail != nil {
		if e.Detail, err = json.Marshal(played.Detail); err != nil {
			return Event{}, err
		}
	}
	e.state, e.Result = next, m.resultOf(next, byPlay)
	return e, nil
}
