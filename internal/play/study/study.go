// Package study answers a page's questions about positions, records and puzzles.
// It stores nothing and knows no transport, so an error is always the question's fault.
package study

import (
	"context"
	"errors"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/review"
)

// Spot is a position with all that its rules need.
type Spot struct {
	Game string `json:"game"`
	game.Rules
	game.Standing
	Roll   int           `json:"roll,omitempty" doc:"The roll that is to be played."`
	Result *match.Result `json:"result,omitempty"`
}

func spotOf(name string, rules game.Rules, state game.State) Spot {
	at := Spot{Game: name, Rules: rules, Standing: state.Standing()}
	if winners, over := state.Winners(); over {
		at.Result = &match.Result{Winners: append([]string{}, winners...), Reason: match.ByPlay}
	}
	return at
}

// State returns the game's state at the spot.
func (s Spot) State() (game.State, error) {
	g, err := games.Find(s.Game)
	if err != nil {
		return nil, err
	}
	return g.Resume(s.Rules, s.Standing)
}

// Rejection says what is wrong with what a person gave. It is an answer rather than an error, since it is expected.
type Rejection struct {
	Fault string      `json:"fault"`
	Cause fault.Cause `json:"cause"`
}

// OrRejection returns the answer, or else the error in the form that a page can translate.
func OrRejection(answer any, err error) any {
	if err == nil {
		return answer
	}
	cause, _ := fault.CauseOf(err)
	return Rejection{err.Error(), cause}
}

// Opening asks for a spot. Without a position it is the start of a match.
type Opening struct {
	Game    string `json:"game"`
	Options string `json:"options,omitempty"`
	Pitch   string `json:"pitch,omitempty"`
	game.Origin
}

// Opened answers an Opening.
type Opened struct {
	Spot Spot `json:"spot"`
}

// Open checks a position that a person has set up.
func Open(o Opening) (Opened, error) {
	g, err := games.Find(o.Game)
	if err != nil {
		return Opened{}, err
	}
	rules, state, err := game.StartAt(g, game.Setup{Options: o.Options, Pitch: o.Pitch, Lot: game.FirstLot}, o.Origin)
	if err != nil {
		return Opened{}, err
	}
	return Opened{spotOf(g.Info().Name, rules, state)}, nil
}

// Question is about a spot. Each answer reads the fields that it needs.
type Question struct {
	Spot  Spot   `json:"spot"`
	Begun string `json:"begun,omitempty"`
	Move  string `json:"move,omitempty"`
	Seat  string `json:"seat,omitempty"`
	Aim   string `json:"aim,omitempty"`
}

// Answer is a function that answers a question, given the state at its spot.
type Answer[T any] func(context.Context, game.State, Question) (T, error)

// Choices gives the choices for a turn, or for the rest of one that has begun.
func Choices(_ context.Context, state game.State, q Question) (match.Choices, error) {
	choices, err := state.Choices(q.Spot.Roll, q.Begun)
	return match.Choices{Choices: choices}, err
}

// Preview tries the question's move.
func Preview(_ context.Context, state game.State, q Question) (game.Foresight, error) {
	return game.Foresee(state, q.Move)
}

// Played is a move and the spot after it.
type Played struct {
	Event match.Event `json:"event"`
	Spot  Spot        `json:"spot"`
}

// Play makes the question's move.
func Play(_ context.Context, state game.State, q Question) (Played, error) {
	next, played, err := state.Play(q.Move)
	if err != nil {
		return Played{}, err
	}
	event, err := match.MoveEvent(state.Standing().Turn, played, next)
	return Played{event, spotOf(q.Spot.Game, q.Spot.Rules, next)}, err
}

// Hint suggests a move.
func Hint(ctx context.Context, state game.State, q Question) (*review.Hint, error) {
	return review.Advise(ctx, state, q.Spot.Roll)
}

// Judge weighs the question's move.
func Judge(ctx context.Context, state game.State, q Question) (review.Judged, error) {
	return review.Judge(ctx, state, q.Move)
}

// An Examiner is a state of a game that has lessons on tactics.
type Examiner interface {
	// Examine says whether a move does what a lesson asks.
	Examine(ctx context.Context, aim, move string) (puzzle.Outcome, error)
}

// Examine holds the question's move to its aim.
func Examine(ctx context.Context, state game.State, q Question) (puzzle.Outcome, error) {
	examiner, able := state.(Examiner)
	if !able {
		return puzzle.Outcome{}, errors.New("this game has no lessons on tactics")
	}
	return examiner.Examine(ctx, q.Aim, q.Move)
}

// Threats has what the others threaten against a seat.
type Threats struct {
	Danger game.Danger `json:"danger"`
}

// Danger gives the threats against the question's seat.
func Danger(_ context.Context, state game.State, q Question) (Threats, error) {
	if _, plays := state.Standing().Score[q.Seat]; !plays {
		return Threats{}, errors.New("danger needs a seat that is in play")
	}
	return Threats{state.Danger(q.Seat)}, nil
}

// PuzzleList is all of a game's puzzles.
type PuzzleList struct {
	Puzzles []puzzle.Puzzle `json:"puzzles"`
	Daily   string          `json:"daily" doc:"The id of the day's puzzle."`
}

// Puzzles takes the day as YYYY-MM-DD, since it turns at the player's midnight. Without one it uses now.
func Puzzles(g game.Game, day string, now time.Time) PuzzleList {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		date = now.UTC()
	}
	puzzles := g.Puzzles().List()
	return PuzzleList{puzzles, puzzle.Daily(puzzles, date).ID}
}

// Attempt is all the moves so far in a puzzle, with the replies.
type Attempt struct {
	Line []string `json:"line"`
}

// Revealed is a right next move in a puzzle.
type Revealed struct {
	Move string `json:"move"`
}

// Try judges the last move of an attempt.
func Try(ctx context.Context, g game.Game, id string, a Attempt) (puzzle.Outcome, error) {
	return g.Puzzles().Try(ctx, id, a.Line)
}

// Reveal gives away the next move of an attempt.
func Reveal(ctx context.Context, g game.Game, id string, a Attempt) (Revealed, error) {
	move, err := g.Puzzles().Reveal(ctx, id, a.Line)
	return Revealed{move}, err
}
