package match

import "slices"

// Effect names what giving up a seat or a match would do.
type Effect string

// The effects. The last three are only those of removing a match from a list.
const (
	// Loses ends the match, and the opponents win.
	Loses Effect = "lose"
	// BotPlaysOn resigns a seat in a match that goes on. With PartnerPlaysOn, its side can still win.
	BotPlaysOn     Effect = "bot-plays-on"
	PartnerPlaysOn Effect = "partner-plays-on"
	Draws          Effect = "draw"
	Abandons       Effect = "abandon"
	// Asks puts the question to the others, and ends nothing yet.
	Asks Effect = "ask"
	// Vacates opens a seat. Bars also keeps its guest from joining again.
	Vacates Effect = "vacate"
	Bars    Effect = "bar"

	// Deletes is for a match that is nobody else's, and Unlists for one that stays as it is for the others.
	Deletes  Effect = "delete"
	Unlists  Effect = "unlist"
	NoEffect Effect = "none"
)

// Consequence is what an action would do. It is read from the event that the action would cause, so it cannot differ from it.
type Consequence struct {
	Effect Effect `json:"effect" enum:"lose,bot-plays-on,partner-plays-on,draw,abandon,ask,vacate,bar,delete,unlist,none"`
	Seated int    `json:"seated,omitempty" doc:"The seq at which the guest who would be barred sat down."`
}

var errChanged = Refuse(Stale, "consequence-changed", "this would now do something other than what was expected")

// Foresee returns what Decide would now make of an action, and changes nothing.
func (r Referee) Foresee(player string, a Action) (Consequence, error) {
	a.Seq, a.Expect = r.Seq, nil
	e, err := r.Decide(player, a)
	if err != nil {
		return Consequence{}, err
	}
	return r.consequenceOfAction(a, e)
}

// checkExpected refuses an action whose event is not what the player was told it would be.
func (m *Match) checkExpected(a Action, e Event) error {
	actual, err := m.consequenceOfAction(a, e)
	if err == nil && actual != *a.Expect {
		return errChanged
	}
	return err
}

func (m *Match) consequenceOfAction(a Action, e Event) (Consequence, error) {
	if !slices.Contains([]Verb{Resign, Draw, Abandon, Leave, Unseat}, a.Action) {
		return Consequence{}, invalid("bad-action", "only resign, draw, abandon, leave and unseat have a consequence")
	}
	return m.consequenceOf(e)
}

func (m *Match) consequenceOf(e Event) (Consequence, error) {
	switch {
	case e.Result != nil && e.Result.Reason == ByAbandonment:
		return Consequence{Effect: Abandons}, nil
	case e.Result != nil && e.Result.Reason == ByAgreement:
		return Consequence{Effect: Draws}, nil
	case e.Result != nil:
		return Consequence{Effect: Loses}, nil
	case e.Type == Credited:
		return Consequence{Effect: Unlists}, nil
	case e.Type == Resigned:
		return m.consequenceOfPlayingOn(e.Seat)
	case e.Type == Seated && m.Seats.Named(e.Seat).losesGuestBy(&e):
		return Consequence{Effect: Bars, Seated: m.Seats.Named(e.Seat).seatedAt}, nil
	case e.Type == Seated:
		return Consequence{Effect: Vacates}, nil
	}
	return Consequence{Effect: Asks}, nil
}

func (m *Match) consequenceOfPlayingOn(resigning string) (Consequence, error) {
	state, err := m.State()
	if err != nil {
		return Consequence{}, err
	}
	if slices.ContainsFunc(m.contenders(state.Sides()), func(side []string) bool { return len(side) > 1 && slices.Contains(side, resigning) }) {
		return Consequence{Effect: PartnerPlaysOn}, nil
	}
	return Consequence{Effect: BotPlaysOn}, nil
}

// Removal is what taking a match off a player's list does.
type Removal struct {
	Effect Effect
	// Events end the player's part in the match, so that nobody waits for them.
	Events []Event
}

// Remove decides the match's removal by one person's players. It is refused unless it has the expected effect, if there is one.
func (r Referee) Remove(players []string, expect Effect) (Removal, error) {
	removal, before := Removal{Effect: Unlists}, r.Match
	for _, player := range players {
		for e, due := r.withdraw(player); due; e, due = r.withdraw(player) {
			consequence, err := r.consequenceOf(e)
			if err == nil {
				r.Match, err = r.Apply(e)
			}
			if err != nil {
				return Removal{}, err
			}
			removal, r.Elapsed = Removal{consequence.Effect, append(removal.Events, e)}, 0
		}
	}
	isOther := func(player string) bool { return !slices.Contains(players, player) && before.Seats.isHuman(player) }
	concerned := append(append(before.Seats.Players(), before.Host), before.Owners()...)
	if !slices.ContainsFunc(players, func(player string) bool { return player != "" && slices.Contains(concerned, player) }) {
		removal.Effect = NoEffect
	} else if removal.Effect != Loses && !slices.ContainsFunc(concerned, isOther) {
		removal.Effect = Deletes // A rated match against bots is lost first, which matters more.
	}
	if expect != "" && expect != removal.Effect {
		return Removal{}, errChanged
	}
	return removal, nil
}
