package rating

import (
	"fmt"
	"time"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/matchlog"
)

// Bot returns the anchor of a game's bot.
func Bot(game string, level int) (Rating, error) {
	g, err := games.Find(game)
	if err != nil {
		return Rating{}, err
	}
	anchors := g.BotRatings()
	if level < 1 || level > len(anchors) {
		return Rating{}, fmt.Errorf("%s has no bot of level %d", game, level)
	}
	return Rating{Mean: anchors[level-1]}, nil
}

// Result is a rated match that is over.
type Result struct {
	Match, Game string
	Ended       time.Time
	Seats       []Seat
}

// Seat is a seat's place in a result, and what that did to its rating.
type Seat struct {
	matchlog.Placing
	Before, After Rating
	// Void is set if the seat's person held another seat too.
	Void bool
}

// Rate sets a seat's After, from the Before of all.
func (r Result) Rate(seat int) {
	own := &r.Seats[seat]
	own.After = own.Before
	if own.Void {
		return
	}
	var sides []side
	var member int
	for i, s := range r.Seats {
		for len(sides) <= s.Side {
			sides = append(sides, side{})
		}
		if i == seat {
			member = len(sides[s.Side].members)
		}
		sides[s.Side] = side{append(sides[s.Side].members, s.Before), s.Place}
	}
	own.After = update(sides, own.Side)[member]
}

// Enter sets the Before of one person's seats from their last point, and returns those seats.
// A person with two seats gains and loses nothing.
func (r Result) Enter(owns func(player string) bool, last Point) (held []int) {
	for i, s := range r.Seats {
		if owns(s.Player) {
			held = append(held, i)
		}
	}
	for _, i := range held {
		r.Seats[i].Before, r.Seats[i].Void = last.AsOf(r.Ended), len(held) > 1
	}
	return held
}

// Progress is one person's rating in one game, and how it came about.
type Progress struct {
	Rating
	History []Point `json:"history" doc:"The rating after each result, the earliest first."`
}

// ProgressOf sums up a history at a time.
func ProgressOf(history []Point, now time.Time) Progress {
	if len(history) == 0 {
		return Progress{Start, []Point{}}
	}
	return Progress{history[len(history)-1].AsOf(now), history}
}
