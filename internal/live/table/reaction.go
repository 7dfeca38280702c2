package table

import (
	"slices"
	"strings"
	"time"
)

// Reactions is all that players can say to each other.
var Reactions = []string{"hello", "nice", "wow", "oops", "think", "luck", "thanks", "again"}

// reactionLife is how long a reaction is on offer to pages, and so how long a
// seat waits before its next.
const reactionLife = 3 * time.Second

// Reaction is a seat's latest remark.
type Reaction struct {
	Name string    `json:"name"`
	At   time.Time `json:"at"`
	// heard is set if it was made at another server.
	heard bool
}

// React shows one of the Reactions at a player's seat.
func (t *Table) React(player, name string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	seats := t.seatsOf(player)
	switch {
	case player == "":
		return errNoToken
	case len(seats) == 0:
		return errNotPlaying
	case !slices.Contains(Reactions, name):
		return refuse(Invalid, "bad-reaction", "the reactions are %s", strings.Join(Reactions, ", "))
	case t.reaction(seats[0]) != nil:
		return refuse(TooMany, "too-fast", "one reaction every %s is enough", reactionLife)
	}
	t.reactions[seats[0]] = Reaction{Name: name, At: time.Now().UTC()}
	t.wakeWatchers()
	t.settle()
	return nil
}

func (a *attendance) reaction(seat string) *Reaction {
	if r, ok := a.reactions[seat]; ok && time.Since(r.At) < reactionLife {
		return &r
	}
	return nil
}
