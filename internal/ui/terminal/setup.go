package terminal

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/words"
)

// usualLevel is that of a bot whose level is not given.
const usualLevel = 2

// player is a bot if it has a level. A person need not have a name.
type player struct {
	name  string
	level int
}

// Setup is what the command line asks for.
type Setup struct {
	Options string
	// Players are "me", a name or "bot:LEVEL", each perhaps after "SEAT=".
	Players  []string
	Seed     uint64
	RealDice bool
	ReadFile func(name string) (string, error)
	Words    *words.Catalogue
}

// Start begins a match. Without players, a person takes the first seat and bots the rest.
func Start(g game.Game, setup Setup) (*Match, error) {
	m := &Match{game: g, seed: setup.Seed, date: time.Now().UTC().Format(time.DateOnly), players: map[string]player{}}
	named, others, err := m.readPlayers(setup)
	if err != nil {
		return nil, err
	}
	wanted := game.Setup{Options: record.Plain(setup.Options), ReadFile: setup.ReadFile, Lot: m.chance(lotStream, 0).IntN}
	if g.Info().Pitches != nil {
		wanted.Options = setup.Options // A file's name must stay as it is.
	}
	if count := len(setup.Players); count > 1 && !decidesSeats.MatchString(wanted.Options) {
		wanted.Seats = spread(g.Info().Seats, named, count)
	}
	if m.rules, m.state, err = g.Start(wanted); err != nil {
		return nil, err
	}
	for _, seat := range m.rules.Seats {
		m.players[seat] = player{level: usualLevel}
	}
	if len(setup.Players) == 0 {
		others = []player{{}}
	}
	return m, m.sit(setup, named, others)
}

var decidesSeats = regexp.MustCompile(`(^|,) *(seats *=|teams *= *on)`)

// spread picks so many seats: the named ones, then as far apart as they go.
func spread(all []string, named map[string]player, count int) []string {
	first := max(0, slices.IndexFunc(all, func(seat string) bool { _, is := named[seat]; return is }))
	picked := map[string]bool{}
	for seat := range named {
		picked[seat] = true
	}
	for _, seat := range append([]string{all[first], all[(first+len(all)/2)%len(all)]}, all...) {
		if len(picked) < count {
			picked[seat] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(seat string) bool { return !picked[seat] })
}

// sit puts the named players in their seats, and the others in the remaining ones in order.
func (m *Match) sit(setup Setup, named map[string]player, others []player) error {
	for _, seat := range m.rules.Seats {
		if p, given := named[seat]; given {
			m.players[seat] = p
			delete(named, seat)
		} else if len(others) > 0 {
			m.players[seat], others = others[0], others[1:]
		}
	}
	if len(named)+len(others) > 0 {
		return errors.New(setup.Words.Text("terminal.error.seats", "seats", setup.Words.List(m.rules.Seats)))
	}
	if m.realDice = m.realDice || setup.RealDice; m.realDice && !m.game.Info().Dice {
		return errors.New(setup.Words.Text("terminal.error.noDie"))
	}
	return nil
}

func (m *Match) readPlayers(setup Setup) (named map[string]player, others []player, err error) {
	named = map[string]player{}
	for _, text := range setup.Players {
		called, who, hasSeat := strings.Cut(text, "=")
		if !hasSeat {
			who = text
		}
		p, err := readPlayer(setup.Words, who)
		if err != nil {
			return nil, nil, err
		}
		if !hasSeat {
			others = append(others, p)
			continue
		}
		seats := m.game.Info().Seats
		at := slices.IndexFunc(seats, func(seat string) bool {
			return same(called, seat) || same(called, setup.Words.Seat(m.name(), seat))
		})
		if at < 0 {
			return nil, nil, errors.New(setup.Words.Text("terminal.error.seats", "seats", setup.Words.List(seats)))
		}
		if _, taken := named[seats[at]]; taken {
			return nil, nil, errors.New(setup.Words.Text("terminal.error.seatTwice", "seat", seats[at]))
		}
		named[seats[at]] = p
	}
	return named, others, nil
}

func readPlayer(say *words.Catalogue, text string) (player, error) {
	name := record.CleanName(strings.ToValidUTF8(text, ""))
	kind, digits, hasLevel := strings.Cut(strings.ReplaceAll(record.Plain(name), " ", ""), ":")
	switch level, err := strconv.Atoi(digits); {
	case kind == "bot" && !hasLevel:
		return player{level: usualLevel}, nil
	case kind == "bot" && (err != nil || level < 1 || level > game.MaxLevel):
		return player{}, errors.New(say.Text("terminal.error.level", "most", game.MaxLevel))
	case kind == "bot":
		return player{level: level}, nil
	case same(name, "me"):
		return player{}, nil
	case utf8.RuneCountInString(name) > record.MaxName:
		return player{}, errors.New(say.Text("terminal.error.name", "most", record.MaxName))
	}
	return player{name: name}, nil
}

// same compares words as people type them.
func same(typed, word string) bool {
	return strings.TrimSpace(record.Plain(typed)) == record.Plain(word)
}
