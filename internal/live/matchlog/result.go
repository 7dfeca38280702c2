package matchlog

// RatedResult is what ratings need of a match. It has no names, since it outlives the match.
type RatedResult struct {
	Game  string
	Seats []Placing
}

// Placing is how one seat did.
type Placing struct {
	Seat string
	// Player is empty for a bot, and for a person who has been deleted.
	Player string
	// Level is a bot's.
	Level int
	// Side counts from 0, and Place from 1. Partners share both.
	Side, Place int
}
