// Package arena measures players against each other, in any game.
// docs/bots/arena.md gives the method.
package arena

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

const (
	// maxPlayers keeps a round of four sides to 1,680 matches.
	maxPlayers = 8
	// MaxGames bounds the memory that the outcomes take.
	MaxGames = 10_000_000

	// DefaultMaxMoves stops a match in which neither side makes headway.
	DefaultMaxMoves = 500
	// DefaultMaxMovesWithDice is out of reach in practice, since dice force progress.
	DefaultMaxMovesWithDice = 10_000
)

// Config says what to play. The numbers must be positive, except where 0 has a meaning.
type Config struct {
	Game    game.Game
	Options string
	// ReadFile reads a pitch that an option names.
	ReadFile func(name string) (string, error)
	Players  []Player

	// Games is rounded up to whole rounds.
	Games int
	Seed  uint64
	Jobs  int
	// MaxMoves leaves a match unfinished, line-ups not counted. 0 is the default.
	MaxMoves int
	// Timeout is how long an outside program may take over any one reply.
	Timeout time.Duration

	// Records is the folder for the matches' records, or "" for none.
	Records string
	// Stderr takes what outside programs write to theirs.
	Stderr io.Writer
}

// Arena is a checked Config.
type Arena struct {
	config Config
	// rules hold for every match, except that each round draws its own lot for who starts.
	rules game.Rules
	// pitchFile is the file that the pitch was read from, or "".
	pitchFile string
	sides     [][]string
	// names tell apart the players that were asked for twice.
	names []string
	// seatings has one entry for each match of a round.
	seatings []seating
}

// New refuses options and players that the game cannot be played with.
func New(config Config) (*Arena, error) {
	if n := len(config.Players); n < 2 || n > maxPlayers {
		return nil, fmt.Errorf("the arena takes 2 to %d players, not %d", maxPlayers, n)
	}
	a := &Arena{config: config, names: distinctNames(config.Players)}
	rules, state, err := config.Game.Start(game.Setup{Options: config.Options, ReadFile: a.readPitch, Lot: game.FirstLot})
	if err != nil {
		return nil, err
	}
	if rules.Minutes > 0 {
		return nil, errors.New("option minutes: the arena has no clock; use turns")
	}
	for _, p := range config.Players {
		if err := p.check(); err != nil {
			return nil, err
		}
	}
	if slices.Contains(slices.Collect(maps.Values(config.Game.Info().Pitches)), rules.Pitch) {
		a.pitchFile = "" // A later option chose a built-in pitch instead.
	}
	a.rules, a.sides = rules, state.Sides()
	a.seatings = seatings(len(config.Players), len(a.sides))
	if config.Game.Info().Dice {
		a.config.MaxMoves = cmp.Or(config.MaxMoves, DefaultMaxMovesWithDice)
	} else {
		a.config.MaxMoves = cmp.Or(config.MaxMoves, DefaultMaxMoves)
	}
	return a, nil
}

func (a *Arena) readPitch(name string) (string, error) {
	a.pitchFile = name
	return a.config.ReadFile(name)
}

// Matches is how many matches Run plays if it is not interrupted.
func (a *Arena) Matches() int {
	round := len(a.seatings)
	return (a.config.Games + round - 1) / round * round
}

// sideOf returns the index of a seat's side.
func (a *Arena) sideOf(seat string) int {
	return slices.IndexFunc(a.sides, func(side []string) bool { return slices.Contains(side, seat) })
}

// resolved spells out a match's options so that another program can start the
// same match. Rules call a pitch by its own name, which is not its file's.
func (a *Arena) resolved(rules game.Rules) string {
	if a.pitchFile != "" {
		rules = rules.WithOption("pitch", a.pitchFile)
	}
	return rules.Options
}

func distinctNames(players []Player) []string {
	names, seen := make([]string, len(players)), map[string]int{}
	for i, p := range players {
		names[i] = p.name
		if seen[p.name]++; seen[p.name] > 1 {
			names[i] = fmt.Sprintf("%s #%d", p.name, seen[p.name])
		}
	}
	return names
}
