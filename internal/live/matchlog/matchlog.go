// Package matchlog has the types of a match's log that tables and stores share.
// To a store, an event is a numbered piece of text.
package matchlog

import (
	"errors"
	"time"
)

// The errors that users of a log act on.
var (
	ErrNotFound = errors.New("no such match")
	ErrConflict = errors.New("the log has moved on")
	// ErrUnavailable is temporary: the same call may be made again.
	ErrUnavailable = errors.New("the database cannot be reached")
	// ErrRewound means that the reader knows more events than the log has.
	ErrRewound = errors.New("the database has gone back to an earlier state")
)

// RetryAfter is the wait after a log has failed, as with a full disk.
const RetryAfter = 2 * time.Second

// Header is what is kept beside a match's log.
type Header struct {
	// Format is the version of the events' bodies.
	Format int
	// Secret is the dice secret.
	Secret string
	// Code is the invitation's short code, if any. A store may let it lapse once play has stopped.
	Code string
	// Tournament is the id of the one that has made the match, and keeps it from being deleted. It is not read back.
	Tournament string
}

// Entry is one event of a log.
type Entry struct {
	Player   string
	ActionID string
	Body     []byte
}

// Summary is what lists know of a match.
type Summary struct {
	Status  string
	Played  bool
	Listed  bool
	Updated time.Time
	// Outcome is what a history shows of a match that is over.
	Outcome string
	// Listing is what a list shows of the match, besides its set-up.
	Listing string
	// Awaited are the players whom others wait for.
	Awaited []string
}

// Member is a player who has a match on their list.
type Member struct {
	Player, Name string
}

// Change extends one match's log.
type Change struct {
	Match string
	// After is the number of events that the log must have now. At 0 the match
	// is created, with Header.
	After   int
	Header  Header
	Entries []Entry
	Summary Summary
	// Deadline is nil if it stays as it was, and zero if the match has none any more.
	Deadline *time.Time
	Joined   []Member
	Left     []string

	// Lists are those that show the change: the members' by their players, and OpenTables.
	Lists []string
	// Calls go to the players for whom a turn or a question has just begun.
	Calls []Call
	// Ended is set if the change gives the match its result, and Reopened if it takes that back.
	Ended, Reopened bool
	// Unseen are the members for whom the result is news.
	Unseen []string
	// Rated is set if the change gives the match a result that counts.
	Rated *RatedResult

	// Stage is set if the log is a tournament's, with Match for its id. Its Summary has only Updated and Listing.
	Stage *Stage
}

// Stage is how far a tournament has come. It is finished once none of its matches needs attention.
type Stage struct{ Started, Finished bool }

// Call says that others have begun to wait for a player.
type Call struct {
	Player string
	// For is a match.Awaited.
	For string
}

// Deadline is when a match must be looked at, whether or not anybody is at it.
type Deadline struct {
	Match string
	At    time.Time
}

// Period is a time during which one server was up.
type Period struct {
	From, To time.Time
}

// Finished is a match that is over.
type Finished struct {
	Match   string `json:"match"`
	Outcome string `json:"outcome"`
}
