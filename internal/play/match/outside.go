package match

import (
	"slices"
	"time"
)

// An outside bot is somebody's program. It holds a seat and acts as a person does, and so has a rating of its own.
// In all else it is treated as a built-in bot: nobody waits for its arrival, its seed or its consent.

// outsideTurnTime is for each roll or move of an outside bot, in a match where a late turn would not otherwise lose.
const outsideTurnTime = time.Minute

// Forfeit is the fault for which an outside bot resigns. It is no free text, since children read it.
type Forfeit string

// The faults.
const (
	ForfeitHung     Forfeit = "hung"
	ForfeitDied     Forfeit = "died"
	ForfeitNonsense Forfeit = "nonsense"
	ForfeitIllegal  Forfeit = "illegal"
)

var forfeits = []Forfeit{"", ForfeitHung, ForfeitDied, ForfeitNonsense, ForfeitIllegal}

// OutsideBot is a program that a site has admitted.
type OutsideBot struct{ Player, Name string }

// Sitter is how the bot shows in a seat.
func (b OutsideBot) Sitter() Sitter { return Sitter{Kind: Person, Name: b.Name, Outside: true} }

// Label is a person's name, marked if it is an outside bot's.
func (s Sitter) Label() string {
	if s.Outside {
		return s.Name + " (bot)"
	}
	return s.Name
}

// IsBot is true of built-in and outside bots.
func (s Sitter) IsBot() bool { return s.Kind == Bot || s.Outside }

// SeatOutsideBots returns a new match's events with those added that fill the request's seats for outside bots.
func (r Request) SeatOutsideBots(events []Event) []Event {
	for _, seat := range events[0].Setup.Seats {
		if bot, found := r.OutsideBots[seat]; found {
			events = withEvent(events, Event{Type: Seated, Seat: seat, Sitter: new(bot.Sitter()), Player: bot.Player})
		}
	}
	return events
}

// OutsideBots lists the players who are outside bots.
func (all Seats) OutsideBots() []string { return slices.DeleteFunc(all.Players(), all.isHuman) }

// humans lists the other players.
func (all Seats) humans() []string {
	return slices.DeleteFunc(all.Players(), func(player string) bool { return !all.isHuman(player) })
}

func (all Seats) isHuman(player string) bool {
	return !slices.ContainsFunc(all, func(s Seat) bool { return s.Outside && s.Holder == player })
}

// timesOutsideBot reports whether outsideTurnTime is running.
func (m *Match) timesOutsideBot() bool {
	s := m.InTurn()
	return s != nil && s.Outside && !s.BotPlays() && m.Status() == StatusPlaying && m.Policy().Late != SeatLoses
}

// forfeit is a resignation that names its cause.
func (r Referee) forfeit(player string, a Action) (Event, error) {
	e, err := r.resign(player, a)
	switch {
	case err != nil:
		return e, err
	case !slices.Contains(forfeits, a.Forfeit), a.Forfeit != "" && r.Seats.isHuman(player):
		return Event{}, invalid("bad-action", "only an outside bot gives a forfeit: hung, died, nonsense or illegal")
	}
	e.Forfeit = a.Forfeit
	return e, nil
}

// forfeited is the first seat's forfeit, or "".
func (all Seats) forfeited() Forfeit {
	if i := slices.IndexFunc(all, func(s Seat) bool { return s.Forfeit != "" }); i >= 0 {
		return all[i].Forfeit
	}
	return ""
}
