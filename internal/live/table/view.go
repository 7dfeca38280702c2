package table

import (
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// View is a match as one player, or anybody, may see it.
type View struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Seq    int    `json:"seq" doc:"How many events the match has."`
	Status Status `json:"status" enum:"waiting,playing,paused,over"`
	game.Standing
	Roll int `json:"roll,omitempty" doc:"The roll that is to be played."`
	game.Rules
	Players map[string]Player `json:"players"`
	Online  bool              `json:"online" doc:"The match is played between devices."`
	Help    bool              `json:"help,omitempty" doc:"Hints and the danger switch are allowed."`
	Started bool              `json:"started" doc:"A roll or a move has been made."`
	Updated time.Time         `json:"updated"`

	RealDice bool `json:"real_dice,omitempty" doc:"People throw a real die and enter it."`

	Clock   *Countdown `json:"clock,omitempty" doc:"The playing time."`
	Timer   *Countdown `json:"timer,omitempty" doc:"The time for this turn."`
	Ask     *Ask       `json:"ask,omitempty"`
	Hold    *Hold      `json:"hold,omitempty"`
	Dice    *Dice      `json:"dice,omitempty"`
	Result  *Result    `json:"result,omitempty"`
	Rematch string     `json:"rematch,omitempty" doc:"The id of the next match."`
	Code    string     `json:"code,omitempty" doc:"The invitation's short code, while a seat is open."`

	You         []string `json:"you" doc:"The caller's seats."`
	Host        bool     `json:"host,omitempty" doc:"The caller made the match."`
	CanTakeBack bool     `json:"can_take_back,omitempty"`
	CanSeatBots bool     `json:"can_seat_bots,omitempty"`
	CanLeave    bool     `json:"can_leave,omitempty" doc:"The caller may still leave their seat, and as the host unseat others."`
	Token       string   `json:"token,omitempty" doc:"Only in the reply that makes a new player."`
}

// Player is who sits in a seat, and how they are.
type Player struct {
	Sitter
	Present     bool      `json:"present,omitempty"`
	StandIn     bool      `json:"stand_in,omitempty" doc:"A bot plays until the person returns."`
	Replaceable bool      `json:"replaceable,omitempty" doc:"The person has been away long enough for a handover."`
	Resigned    bool      `json:"resigned,omitempty"`
	Reaction    *Reaction `json:"reaction,omitempty"`
}

// Ask is a wish that waits for consent.
type Ask struct {
	What    string   `json:"what" enum:"takeback,pause,draw,abandon,rematch"`
	Seat    string   `json:"seat"`
	Waiting []string `json:"waiting" doc:"The seats that have yet to agree."`
}

// Dice is what it takes to check a match's rolls.
type Dice struct {
	Hash     string   `json:"hash"`
	Seeds    []string `json:"seeds"`
	Rolls    int      `json:"rolls"`
	Secret   string   `json:"secret,omitempty" doc:"Revealed when the match is over."`
	Rethrown bool     `json:"rethrown,omitempty" doc:"A take-back withdrew rolls, and fresh ones were thrown."`
}

// View returns the match as a player sees it, and counts as their sign of life.
func (t *Table) View(player string) View {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.touch(player, callerLingers)
	t.settle()
	return t.view(player)
}

func (t *Table) view(player string) View {
	v := View{
		ID: t.id, Game: t.setup.Game, Seq: t.seq(), Status: t.status(),
		Standing: t.standing, Roll: t.roll, Rules: t.setup.Rules,
		Players: map[string]Player{}, Online: t.online(), Started: t.played, Updated: t.updatedAt,
		Clock: t.matchClock(), Timer: t.turnTimer(), Ask: t.viewAsk(), Hold: t.hold(), Dice: t.viewDice(),
		Result: t.result, Rematch: t.rematch, RealDice: t.setup.RealDice,
		You: append([]string{}, t.seatsOf(player)...), Host: player == t.host,
	}
	v.Needs, v.Help = t.needs(), t.helpAllowed()
	if t.result != nil {
		v.Turn, v.Needs, v.Roll = "", "", 0
	}
	if t.result == nil && t.hasOpenSeat() {
		v.CanSeatBots = t.maySeatBots(player)
		if !t.played {
			v.Code = t.header.Code
		}
	}
	v.CanLeave = t.belongs(player) && t.checkUncommitted(player) == nil
	for _, s := range t.seats {
		v.Players[s.name] = Player{
			Sitter: s.Sitter, Present: t.present(s.holder), StandIn: s.standIn, Resigned: s.resigned,
			Reaction: t.reaction(s.name), Replaceable: s.Kind == Person && t.online() && reached(t.replaceableAt(s)),
		}
	}
	if len(v.You) > 0 {
		_, err := t.takeBack(player)
		v.CanTakeBack = err == nil
	}
	return v
}

// helpAllowed is false between people, unless their table has agreed on it.
func (m *match) helpAllowed() bool {
	people := 0
	for _, s := range m.seats {
		if s.Kind != Bot {
			people++
		}
	}
	return m.setup.Help || people < 2
}

func (t *Table) viewAsk() *Ask {
	if t.ask == nil {
		return nil
	}
	_, missing, err := t.weigh(*t.ask)
	if err != nil {
		return nil
	}
	view := &Ask{What: t.ask.what, Seat: t.ask.seat, Waiting: []string{}}
	for _, s := range t.seats {
		if slices.Contains(missing, s.holder) {
			view.Waiting = append(view.Waiting, s.name)
		}
	}
	return view
}

func (t *Table) viewDice() *Dice {
	if t.setup.DiceHash == "" {
		return nil
	}
	view := &Dice{Hash: t.setup.DiceHash, Seeds: t.seedTexts(), Rolls: t.rolls, Rethrown: t.rethrown}
	if t.result != nil {
		view.Secret = t.header.Secret
	}
	return view
}
