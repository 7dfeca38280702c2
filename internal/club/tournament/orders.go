package tournament

// Want is what a match should be doing.
type Want int

// The wants.
const (
	WantPlay Want = iota
	WantPause
	// WantBell has the match decided as it stands, by its game's rule.
	WantBell
	// WantClose ends a match whose result will not count. If it does not exist, it need not be made.
	WantClose
)

// Order is how a match should be. The runner makes it so, as often as it likes, until it has reported the match.
type Order struct {
	Match        string
	Round, Table int
	Want         Want
	// Options says who starts, too.
	Game, Options string
	Seats         []OrderSeat
	// TurnSeconds is the time for a turn, and ShowUpSeconds the wait for somebody who has not come.
	// Over days both are 0: only the bell ends a match.
	TurnSeconds, ShowUpSeconds int
}

// OrderSeat is who should sit in a seat.
type OrderSeat struct {
	Seat string
	// Entrant has the name and picture, and a built-in bot's level.
	Entrant Entrant
	// Player is empty for a built-in bot. It changes when the entrant moves to another device.
	Player string
	// Forfeit is set once the side has left.
	Forfeit bool
}

// Report is how a match ended, by seat. That of a match that was closed needs only Match.
type Report struct {
	Match string
	// Places are as in match.Facts. A seat without one has lost, as one that did not show up.
	Places map[string]int
	Scores map[string]int
	// Absent lists the seats that never showed up.
	Absent []string
	// Bell is set if the match was decided as it stood.
	Bell bool
}
