package game

import (
	"context"
	"encoding/json"

	"github.com/playfield/playfield/internal/game/coach"
)

// State is a match at one moment. It never changes.
type State interface {
	Referee
	Ranking
	Suggester
	Chooser
	Coach
	Explorer
}

// Referee applies the rules.
type Referee interface {
	Standing() Standing
	// Moves lists the legal moves. The roll is 0 in a game without dice.
	Moves(roll int) ([]string, error)
	// Play makes a move. One that breaks a rule gives an *Illegal.
	Play(move string) (State, Played, error)
	// TimeUp ends a match whose playing time is spent.
	TimeUp() State
}

// Ranking says who has won, and who leads.
type Ranking interface {
	// Winners reports whether the match is over, and who won. A draw has no winners.
	Winners() (seats []string, over bool)
	// Sides lists the players or teams, the best placed first.
	Sides() [][]string
	// Ahead is the side that leads alone, or nil when the best are level.
	Ahead() []string
	// Placed lists the seats that have won their place while the others play on.
	Placed() []string
	// Merit ranks the sides of a match that is stopped early. It is from 0 to MaxMerit, and more is better.
	Merit(side []string) int
}

// MaxMerit bounds a Ranking's Merit.
const MaxMerit = 1 << 30

// Chooser tells a board what to offer as the next move.
type Chooser interface {
	// Choices lists the first steps of a turn or, given one as begun, the second steps.
	Choices(roll int, begun string) (Choices, error)
}

// Coach explains a state. The same state always gives the same answers.
type Coach interface {
	// Outlook gives each seat's prospects from 0 to 1, before any roll: its side's
	// chance of winning, or in football the advantage. It also works after the end.
	Outlook(ctx context.Context) (map[string]float64, error)
	// Hint suggests a move or a line-up.
	Hint(ctx context.Context, roll int) (coach.Advice, error)
	// Judge weighs a legal move of the seat in turn.
	Judge(ctx context.Context, move string) (coach.Verdict, error)
	// Danger is what the others threaten against a seat.
	Danger(seat string) Danger
}

// Explorer examines positions outside a match.
type Explorer interface {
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

// Surveyor is a State whose board differs from match to match.
type Surveyor interface {
	// Survey describes each field in one word, as FIELD=KIND:NEIGHBOUR,NEIGHBOUR.
	Survey() []string
}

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
