// Package game is the one interface through which the rest of Playfield plays
// any game. It speaks the games' notation, so that tables, the store and the
// engine never branch on a game's name.
package game

import (
	"context"
	"encoding/json"
	"strings"
	"time"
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
	// Baselines are the game's yardsticks by name.
	Baselines() map[string]Baseline
}

// Info is what holds for every match of a game.
type Info struct {
	Name    string            `json:"name"`
	Seats   []string          `json:"seats"`
	Dice    bool              `json:"dice"`
	Pitches map[string]string `json:"pitches,omitempty" doc:"The built-in drawings by name."`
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

// Need is what the seat in turn must do next.
type Need string

// The needs. A State of a dice game needs a roll, which its moves then carry.
const (
	NeedsLineUp Need = "lineup"
	NeedsRoll   Need = "roll"
	NeedsMove   Need = "move"
)

// Standing is all that a State knows beyond its Rules, in a form to store and show.
type Standing struct {
	Position string          `json:"position,omitempty"`
	Turn     string          `json:"turn,omitempty"`
	Needs    Need            `json:"needs,omitempty" enum:"lineup,roll,move"`
	Score    map[string]int  `json:"score,omitempty" doc:"Goals, or planes at the finish, by seat."`
	Tally    json.RawMessage `json:"tally,omitempty" doc:"The game's own counters."`
}

// State is a match at one moment. It never changes.
type State interface {
	Coach

	Standing() Standing
	// Winners reports whether the match is over, and who won. A draw has no winners.
	Winners() (seats []string, over bool)
	// Sides lists the players or teams, the best placed first.
	Sides() [][]string
	// Ahead is the side that leads alone, or nil when the best are level.
	Ahead() []string
	// Placed lists the seats that have won their place while the others play on.
	Placed() []string

	// Moves lists the legal moves. The roll is 0 in a game without dice.
	Moves(roll int) ([]string, error)
	// Play makes a move. One that breaks a rule gives an *Illegal.
	Play(move string) (State, Played, error)
	// TimeUp ends a match whose playing time is spent.
	TimeUp() State

	// Choices is what a page needs to offer the next move. A game whose turn has
	// two steps takes the first as begun, and gives the choices for the second.
	Choices(roll int, begun string) (any, error)
	// Caution returns the reply that punishes a legal move which deserves a
	// warning, or "".
	Caution(move string) string
	// Suggest returns a bot's move.
	Suggest(ctx context.Context, bot Bot, roll int) (string, error)

	// From starts a fresh match with the same options from a position.
	From(position string) (State, error)
	// Perft counts the sequences of legal moves of that length.
	Perft(depth int) (uint64, error)
}

// Solver is a State that can prove wins.
type Solver interface {
	// Solve lists the moves that force a goal within that many own turns.
	Solve(ctx context.Context, turns int) ([]string, error)
}

// Played is what a move did.
type Played struct {
	// Move is the move in standard notation.
	Move string
	// Roll is the roll that the move used, or 0.
	Roll int
	// Goal is the side that scored, "none" if play restarts without a goal, or "".
	Goal string
	// Detail holds the routes and captures, for a page to animate.
	Detail any
}

// Bot names a built-in player. The same seed gives the same move, unless the
// clock or several threads take part in a search: Nodes without Time rules both out.
type Bot struct {
	Level int
	Seed  uint64
	// Time and Nodes cap a search, where 0 is the level's own limit. A level's
	// first pass is always made.
	Time  time.Duration
	Nodes int
	// Threads caps the cores of a level that can use several, where 0 is all that are free.
	Threads int
}

// MaxLevel is the highest level of a bot. The lowest is 1.
const MaxLevel = 5

// Pass reports whether a move in standard notation is a pass.
func Pass(move string) bool { return strings.HasSuffix(move, "pass") }

// Illegal is a move that breaks a rule.
type Illegal struct {
	Rule    int    `json:"rule,omitempty" doc:"The rule's number."`
	Reason  string `json:"reason" doc:"A stable name for what is wrong."`
	At      string `json:"at,omitempty" doc:"The field of the obstacle."`
	Message string `json:"message"`
}

func (e *Illegal) Error() string { return e.Message }
