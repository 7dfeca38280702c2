package table

import (
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

// Reactions is all that players can say to each other.
var Reactions = []string{"hello", "nice", "wow", "oops", "think", "luck", "thanks", "again"}

// reactionLife is how long a reaction is on offer to pages, and so how long a
// seat waits before its next.
const reactionLife = 3 * time.Second

// Reaction is a seat's latest remark.
type Reaction struct {
	Name string    `json:"name" enum:"hello,nice,wow,oops,think,luck,thanks,again"`
	At   time.Time `json:"at"`
	// remote is set if it was made at another server.
	remote bool
}

// React shows one of the Reactions at a player's seat.
func (t *Table) React(player, name string) error {
	defer t.lock()()
	seats := t.journal.match.Seats.HeldBy(player)
	switch {
	case player == "":
		return match.ErrNoToken
	case len(seats) == 0:
		return match.ErrNotPlaying
	case !slices.Contains(Reactions, name):
		return match.Refuse(match.Invalid, "bad-reaction", "the reactions are %s", strings.Join(Reactions, ", "))
	case t.presence.reaction(seats[0]) != nil:
		return match.Refuse(match.TooMany, "too-fast", "one reaction every %s is enough", reactionLife)
	}
	t.presence.react(seats[0], Reaction{Name: name, At: time.Now().UTC()})
	return nil
}

func (p *presence) react(seat string, r Reaction) {
	p.reactions[seat] = r
	p.wakeWatchers()
}

func (p *presence) reaction(seat string) *Reaction {
	if r, ok := p.reactions[seat]; ok && time.Since(r.At) < reactionLife {
		return &r
	}
	return nil
}
