// Package tournament is what a tournament is: its log, who may add what to it, and what it adds up to.
// It does no I/O, and reads no clock and no randomness.
package tournament

import (
	"cmp"
	"slices"
	"time"
)

// Tournament is what a log adds up to. It never changes, and its zero value is that of an empty log.
type Tournament struct {
	Seq       int
	Organiser string
	Request   Request

	seed uint32
	// gameSeats are all that the game has, in turn order.
	gameSeats []string

	// entrants are in the order of their ids, and sides has them by side.
	entrants []*Entrant
	sides    map[int][]*Entrant
	claims   []Claim
	locked   bool
	lastID   int

	plan Plan
	// draw has the sides by lot, and then those who came late. drawn is how many were there at the start.
	draw   []int
	drawn  int
	rounds [][]*Table
	// open has the tables, as they were paired, whose matches have not been reported.
	open []*Table

	status Status
	// until is the bell, or the end of the cardboardGrace or of the break. A pause moves it when it ends.
	until, pausedAt time.Time
	created, ended  time.Time

	lastAction *pastAction
	// byOrganiser and byOthers count the actions in the log.
	byOrganiser, byOthers int
}

type pastAction struct {
	player, id string
	before     *pastAction
}

// Status is the stage that the tournament has reached.
func (t *Tournament) Status() Status { return t.status }

// Players lists the organiser and the entrants' players, sorted and each once.
func (t *Tournament) Players() []string {
	players := []string{t.Organiser}
	for _, e := range t.entrants {
		if e.player != "" {
			players = append(players, e.player)
		}
	}
	slices.Sort(players)
	return slices.Compact(players)
}

func (t *Tournament) paused() bool { return !t.pausedAt.IsZero() }

func (t *Tournament) underWay() bool { return t.status != StatusJoining && t.status != StatusOver }

// left is the time to the bell, or to the end of the break.
func (t *Tournament) left(now time.Time) time.Duration {
	if t.status != StatusPlaying && t.status != StatusBreak {
		return 0
	}
	return max(0, t.until.Sub(cmp.Or(t.pausedAt, now)))
}

func (t *Tournament) stamp(e Event, now time.Time) Event {
	e.Seq, e.At = t.Seq+1, now.UTC().Truncate(time.Millisecond)
	return e
}

// table returns nil if there is none.
func (t *Tournament) table(round, number int) *Table {
	if round < 1 || round > len(t.rounds) || number < 1 || number > len(t.rounds[round-1]) {
		return nil
	}
	return t.rounds[round-1][number-1]
}

// latest is the latest round's tables.
func (t *Tournament) latest() []*Table {
	if len(t.rounds) == 0 {
		return nil
	}
	return t.rounds[len(t.rounds)-1]
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

func where[T any](all []T, wanted func(T) bool) (found []T) {
	for _, one := range all {
		if wanted(one) {
			found = append(found, one)
		}
	}
	return found
}
