package terminal

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/words"
)

// usualBot is a bot whose level is not given.
var usualBot = match.Sitter{Kind: match.Bot, Level: 2}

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
	named, others, err := readPlayers(g.Info(), setup)
	if err != nil {
		return nil, err
	}
	wanted := game.Setup{Options: record.Plain(setup.Options), ReadFile: setup.ReadFile, Lot: chance(setup.Seed, lotStream, 0).IntN}
	if g.Info().Pitches != nil {
		wanted.Options = setup.Options // A file's name must stay as it is.
	}
	if count := len(setup.Players); count > 1 && !decidesSeats.MatchString(wanted.Options) {
		wanted.Seats = spread(g.Info().Seats, named, count)
	}
	rules, start, err := g.Start(wanted)
	if err != nil {
		return nil, err
	}
	fixed := match.Setup{Game: g.Info().Name, Rules: rules, RealDice: setup.RealDice, Sitters: map[string]match.Sitter{}}
	for _, seat := range rules.Seats {
		fixed.Sitters[seat] = usualBot
	}
	if len(setup.Players) == 0 {
		others = []match.Sitter{{Kind: match.Person}}
	}
	if err := sit(fixed, setup, named, others); err != nil {
		return nil, err
	}
	local, err := match.NewLocal(fixed, start)
	return &Match{Local: local, seed: setup.Seed, date: time.Now().UTC().Format(time.DateOnly)}, err
}

// resume goes on with a record's match, in which the players of the setup replace the record's.
func resume(r record.Record, setup Setup) (*Match, error) {
	saved, err := match.FromRecord(r)
	if err != nil {
		return nil, err
	}
	if saved.Result != nil {
		return nil, errors.New(setup.Words.Text("error.match-over"))
	}
	if _, readable := r.Spent(); !readable {
		return nil, errors.New(setup.Words.Text("terminal.error.spent", "tag", record.TagSpent))
	}
	named, others, err := readPlayers(saved.Game.Info(), setup)
	if err == nil {
		err = sit(saved.Setup, setup, named, others)
	}
	if err != nil {
		return nil, err
	}
	// Read again with the new players, the record lets each take back their seat's moves.
	for seat, sitter := range saved.Setup.Sitters {
		r.Set(record.SeatTag(seat), sitter.Tag())
	}
	if setup.RealDice {
		r.Set(record.TagDice, record.RealDice)
	}
	local, err := match.FromRecord(r)
	return &Match{Local: local, seed: setup.Seed, date: record.CleanName(r.Get(record.TagDate)), differs: saved.CheckResult(r)}, err
}

var decidesSeats = regexp.MustCompile(`(^|,) *(seats *=|teams *= *on)`)

// spread picks so many seats: the named ones, then as far apart as they go.
func spread(all []string, named map[string]match.Sitter, count int) []string {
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
func sit(fixed match.Setup, setup Setup, named map[string]match.Sitter, others []match.Sitter) error {
	for _, seat := range fixed.Seats {
		if p, given := named[seat]; given {
			fixed.Sitters[seat] = p
			delete(named, seat)
		} else if len(others) > 0 {
			fixed.Sitters[seat], others = others[0], others[1:]
		}
	}
	if len(named)+len(others) > 0 {
		return errors.New(setup.Words.Text("terminal.error.seats", "seats", setup.Words.List(fixed.Seats)))
	}
	return nil
}

func readPlayers(info game.Info, setup Setup) (named map[string]match.Sitter, others []match.Sitter, err error) {
	if setup.RealDice && !info.Dice {
		return nil, nil, errors.New(setup.Words.Text("terminal.error.noDie"))
	}
	named = map[string]match.Sitter{}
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
		seats := info.Seats
		at := slices.IndexFunc(seats, func(seat string) bool {
			return same(called, seat) || same(called, setup.Words.Seat(info.Name, seat))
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

func readPlayer(say *words.Catalogue, text string) (match.Sitter, error) {
	name := record.CleanName(strings.ToValidUTF8(text, ""))
	switch bot, isBot, err := match.ParseBot(strings.ReplaceAll(record.Plain(name), " ", "")); {
	case err != nil:
		return bot, errors.New(say.Text("terminal.error.level", "most", game.MaxLevel))
	case isBot:
		return bot, nil
	case same(name, "bot"):
		return usualBot, nil
	case same(name, "me"):
		name = ""
	}
	person, err := match.NewPerson(name)
	if err != nil {
		return person, errors.New(say.Text("terminal.error.name", "most", match.MaxName))
	}
	return person, nil
}

// same compares words as people type them.
func same(typed, word string) bool {
	return strings.TrimSpace(record.Plain(typed)) == record.Plain(word)
}
