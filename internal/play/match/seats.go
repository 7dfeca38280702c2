package match

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

// Seat is a side of the board and who plays it.
type Seat struct {
	// ID is the game's name for the seat, such as home or blue.
	ID string
	Sitter
	// Holder is the player who sits here, if a person does. One player may hold several seats.
	Holder string
	// Owner has the result in place of the holder, if the seat is credited. A guest is credited to nobody.
	Owner    string
	credited bool
	// Invitee is the player for whom an open seat is kept, if any.
	Invitee string
	// StandIn is set while a bot plays for a person who is away.
	StandIn bool
	// Resigned is also set by a loss on time, with TimedOut, and by a tournament's forfeit, with Absent.
	Resigned, TimedOut, Absent bool
	resignedSeq                int
	// Forfeit says why an outside bot has resigned, if it was at fault.
	Forfeit Forfeit
	// These are for the match's Facts.
	hinted, tookBack, botPlayed bool
	// played is set once the seat has rolled or moved.
	played bool
	// seatedAt is the seq at which the sitter came, or 0 if they were there from the start.
	seatedAt int
	// These are for a tournament: whether the person has come, what they have taken of their reserve,
	// and, over days, for how long they have had the turn.
	arrived          bool
	overtime, inTurn time.Duration
}

func newSeat(id string, sitter Sitter, player string) Seat {
	seat := Seat{ID: id, Sitter: sitter}
	if sitter.Kind == Person {
		seat.Holder = player
	} else if sitter.Invitation != "" {
		seat.Invitee = player
	}
	return seat
}

// BotPlays reports whether a bot makes the seat's moves.
func (s Seat) BotPlays() bool { return s.Kind == Bot || s.StandIn || s.Resigned }

// playedBy reports whether a player's actions count for this seat.
func (s Seat) playedBy(player string) bool { return s.Holder == player && s.active() }

// active reports whether a person holds the seat and has not resigned.
func (s Seat) active() bool { return s.Holder != "" && !s.Resigned }

// Seats are a match's seats in turn order.
type Seats []Seat

// Named returns nil if there is no such seat.
func (all Seats) Named(id string) *Seat {
	if i := slices.IndexFunc(all, func(s Seat) bool { return s.ID == id }); i >= 0 {
		return &all[i]
	}
	return nil
}

func (all Seats) names(wanted func(Seat) bool) (ids []string) {
	for _, s := range all {
		if wanted(s) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// HeldBy lists the seats that a player holds, resigned ones too.
func (all Seats) HeldBy(player string) []string {
	return all.names(func(s Seat) bool { return s.Kind == Person && s.Holder == player })
}

// Players lists those who hold a seat, each once.
func (all Seats) Players() (players []string) {
	for _, s := range all {
		if s.Kind == Person && !slices.Contains(players, s.Holder) {
			players = append(players, s.Holder)
		}
	}
	return players
}

// HasOpen reports whether a seat is open.
func (all Seats) HasOpen() bool {
	return slices.ContainsFunc(all, func(s Seat) bool { return s.Kind == Open })
}

// Online reports whether the match is, or is to be, played between devices.
func (all Seats) Online() bool { return all.HasOpen() || len(all.humans()) > 1 }

// seatFor returns the seat that a player speaks for: the one named, else the
// one in turn, else their first.
func (m *Match) seatFor(player, named string) (*Seat, error) {
	if named != "" {
		if s := m.Seats.Named(named); s != nil && s.playedBy(player) {
			return s, nil
		}
		return nil, notYourSeat(named)
	}
	if s := m.InTurn(); s.playedBy(player) {
		return s, nil
	}
	if i := slices.IndexFunc(m.Seats, func(s Seat) bool { return s.playedBy(player) }); i >= 0 {
		return &m.Seats[i], nil
	}
	return nil, ErrNotPlaying
}

// SitterKind says who plays a seat.
type SitterKind string

// The kinds of sitter.
const (
	Person SitterKind = "person"
	Bot    SitterKind = "bot"
	Open   SitterKind = "open"
)

// MaxName is counted in code points, of which one emoji may take ten.
const MaxName = 60

// Sitter is who plays a seat.
type Sitter struct {
	Kind  SitterKind `json:"kind" enum:"person,bot,open"`
	Name  string     `json:"name,omitempty"`
	Level int        `json:"level,omitempty"`
	// Picture is one of Pictures, if a person has chosen one.
	Picture string `json:"picture,omitempty"`

	Outside bool `json:"outside,omitempty" doc:"The person is an outside bot."`

	Invitation Invitation `json:"invitation,omitempty" enum:"pending,declined" doc:"The open seat is kept for the person with this name and picture."`
}

// NewPerson returns a person whose name is safe to print. The name may be empty.
func NewPerson(name string) (Sitter, error) {
	if name = record.CleanName(name); utf8.RuneCountInString(name) > MaxName {
		return Sitter{}, invalid("bad-name", "a name has at most %d characters", MaxName)
	}
	return Sitter{Kind: Person, Name: name}, nil
}

// ParseBot reads bot:LEVEL. A text that does not begin so is no bot, and no error.
func ParseBot(text string) (bot Sitter, isBot bool, err error) {
	digits, isBot := strings.CutPrefix(text, "bot:")
	if !isBot {
		return Sitter{}, false, nil
	}
	bot, err = newBot(digits)
	return bot, true, err
}

func newBot(digits string) (Sitter, error) {
	level, err := strconv.Atoi(digits)
	if err != nil || level < 1 || level > game.MaxLevel {
		return Sitter{}, invalid("bad-players", "a bot's level is a whole number from 1 to %d, not %.20q", game.MaxLevel, digits)
	}
	return Sitter{Kind: Bot, Level: level}, nil
}

// personPrefix goes before a name that a record's reader would take for something else.
const personPrefix = "person:"

func needsPrefix(name string) bool {
	for strings.HasPrefix(name, personPrefix) {
		name = name[len(personPrefix):]
	}
	_, isBot, err := ParseBot(name)
	return isBot && err == nil || name == string(Person) || name == string(Open)
}

// Tag returns the value of a seat's tag in a record.
func (s Sitter) Tag() string {
	switch {
	case s.Kind == Bot:
		return cmp.Or(s.Name, fmt.Sprintf("bot:%d", s.Level))
	case s.Kind == Open:
		return string(Open)
	case s.Outside:
		return s.Label()
	case needsPrefix(s.Name):
		return personPrefix + s.Name
	}
	return cmp.Or(s.Name, string(s.Kind))
}

// sitterOfTag reverses Tag, except that an open seat gets a person. It cuts a name that is too long.
func sitterOfTag(value string) Sitter {
	value = record.CleanName(value)
	if bot, isBot, err := ParseBot(value); isBot && err == nil {
		return bot
	}
	if needsPrefix(value) {
		_, value, _ = strings.Cut(value, personPrefix)
	}
	return Sitter{Kind: Person, Name: fmt.Sprintf("%.*s", MaxName, value)}
}
