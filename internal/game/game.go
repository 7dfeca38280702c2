// Package game has the interfaces through which the rest of Playfield plays
// any game. They use the games' notation, so that tables, the store and the
// engine never branch on a game's name.
package game

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game/puzzle"
)

// Game starts and resumes matches of one game.
type Game interface {
	Info() Info
	// Start settles the rules of a new match and returns its first state.
	Start(Setup) (Rules, State, error)
	// Resume returns a stored state without judging the moves that led to it,
	// so that a match outlives a correction of the rules.
	Resume(Rules, Standing) (State, error)
	// Rematch returns the options for the next match after one by these rules.
	Rematch(Rules) string
	// IsPass reports whether a move in standard notation is a pass.
	IsPass(move string) bool
	// CompleteDetail returns a stored move's detail with the fields that older
	// versions did not write. It returns a current detail as it is.
	CompleteDetail(StoredMove) (json.RawMessage, error)
	// Baselines are the players that the game's bots are measured against, by name.
	Baselines() map[string]Baseline
	// BotRatings are the levels' fixed ratings, from level 1. docs/developers/ratings.md derives them.
	BotRatings() []float64
	// Lengths are the matches that a tournament chooses from, for that many seats, the longest first.
	Lengths(seats int, teams bool) []Length
	Puzzles() puzzle.Set
}

// Aided is a Game whose board can show each seat more or less of what it could play.
type Aided interface {
	// Aids names the ways to show it. A seat that asks for none has the first.
	Aids() []string
}

// Length is how long people usually take for a match with these options. docs/players/tournaments.md derives it.
type Length struct {
	Options string
	Usual   time.Duration
}

// Info is what holds for every match of a game.
type Info struct {
	Name    string            `json:"name"`
	Seats   []string          `json:"seats"`
	Dice    bool              `json:"dice"`
	Pitches map[string]string `json:"pitches,omitempty" doc:"The built-in drawings by name."`
	// Duel is a match of two that is fair to strangers.
	Duel Setup `json:"-"`
}

// Setup is what a person asks for in a new match.
type Setup struct {
	Options string
	// Seats overrides the seats that the options give, if not empty.
	Seats []string
	// Pitch is a drawing that overrides the pitch option, if not empty.
	Pitch string
	// ReadFile lets an option name a file. Only the command line sets it.
	ReadFile func(name string) (string, error)
	// Lot draws one of n, to decide who starts.
	Lot func(n int) int
}

// FirstLot is the Lot for a start that is only checked, or that must always be the same.
func FirstLot(int) int { return 0 }

// Rules is a Setup with nothing left to defaults, presets or chance.
type Rules struct {
	Options string   `json:"options" doc:"Every option, spelt out."`
	Pitch   string   `json:"pitch,omitempty" doc:"The pitch's drawing."`
	Seats   []string `json:"seats" doc:"The seats in play, in turn order."`
	ByLot   bool     `json:"by_lot,omitempty" doc:"Chance decided who starts."`
	Minutes int      `json:"minutes,omitempty"`
}

// PlayingTime is how long the match lasts, or 0 if it has no clock.
func (r Rules) PlayingTime() time.Duration { return time.Duration(r.Minutes) * time.Minute }

// WithOption returns the rules with another value for an option that they have.
func (r Rules) WithOption(name, value string) Rules {
	r.Options = strings.Replace(","+r.Options, ","+name+"="+r.Option(name), ","+name+"="+value, 1)[1:]
	return r
}

// Option returns the value of an option, or "" if the game has none of that name.
func (r Rules) Option(name string) string {
	_, rest, _ := strings.Cut(","+r.Options, ","+name+"=")
	value, _, _ := strings.Cut(rest, ",")
	return value
}
