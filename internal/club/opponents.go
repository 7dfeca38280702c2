package club

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/internal/play/match"
)

// Opponent has the results against one person or one level of bot, in one game.
type Opponent struct {
	Game   string       `json:"game"`
	Player match.Sitter `json:"player"`
	As     string       `json:"as,omitempty" doc:"Whose results these are, if no one seat is known to be the person's own."`
	Here   bool         `json:"here,omitempty" doc:"The opponent played at the same device."`
	Won    int          `json:"won"`
	Drawn  int          `json:"drawn"`
	Lost   int          `json:"lost"`
}

// opponentKey has the name, since those who take turns with one phone differ in nothing else.
type opponentKey struct {
	game, as, person, name string
	level                  int
}

// tally adds up results by opponent.
type tally struct {
	opponents []Opponent
	places    map[opponentKey]int
	// persons has the person of each player who has been looked up.
	persons map[string]string
}

func newTally() *tally {
	return &tally{opponents: []Opponent{}, places: map[opponentKey]int{}, persons: map[string]string{"": ""}}
}

// lookUp finds the persons in a match, so that somebody who played on linked devices has one row.
func (t *tally) lookUp(past match.Outcome, personOf func(player string) (string, error)) (err error) {
	for _, seat := range past.Seats {
		player := playerAt(past, seat)
		if _, known := t.persons[player]; !known && err == nil {
			t.persons[player], err = personOf(player)
		}
	}
	return err
}

func playerAt(past match.Outcome, seat string) string {
	return cmp.Or(past.Owners[seat], past.Holders[seat])
}

func (t *tally) sorted() []Opponent {
	slices.SortStableFunc(t.opponents, func(a, b Opponent) int { return cmp.Compare(b.Won+b.Drawn+b.Lost, a.Won+a.Drawn+a.Lost) })
	return t.opponents
}

// count adds a match, or says why not. Unless one seat is the person's own, it goes to each name at their device.
func (t *tally) count(past match.Outcome, players []string) Uncounted {
	facts := cmp.Or(past.Facts, new(match.Facts))
	switch {
	case past.Result.Reason == match.ByAbandonment:
		return ""
	case facts.Arranged:
		return Arranged
	}
	subjects, shared := past.You, len(past.You) != 1
	if shared {
		subjects = namedSeats(past, players)
	}
	if len(subjects) == 0 {
		return Unnamed
	}
	counted := map[opponentKey]bool{}
	for i, own := range subjects {
		for _, seat := range past.Seats {
			// Two subjects meet once, from the side of the first.
			if slices.Contains(subjects[:i+1], seat) || slices.Contains(facts.BotPlayed, own) || slices.Contains(facts.BotPlayed, seat) {
				continue
			}
			t.add(past, own, seat, shared, counted)
		}
	}
	if len(counted) == 0 && facts.BotPlayed != nil {
		return BotPlayed
	}
	return ""
}

// namedSeats are those at a person's device that a name tells apart. They are in the order of
// their names, so that two people have one row whoever sat first.
func namedSeats(past match.Outcome, players []string) []string {
	name := func(seat string) string { return past.Players[seat].Name }
	seats := slices.DeleteFunc(slices.Clone(past.Seats), func(seat string) bool {
		here := slices.Contains(players, past.Holders[seat]) || slices.Contains(past.You, seat)
		return !here || name(seat) == "" || slices.ContainsFunc(past.Seats, func(other string) bool { return other != seat && name(other) == name(seat) })
	})
	slices.SortFunc(seats, func(a, b string) int { return cmp.Compare(name(a), name(b)) })
	return seats
}

// add counts a match once against an opponent. Somebody who shared the win or a team is
// a partner, and somebody who also lost was neither beaten nor lost to.
func (t *tally) add(past match.Outcome, own, seat string, shared bool, counted map[opponentKey]bool) {
	winners, sitter := past.Result.Winners, past.Players[seat]
	won, lost := slices.Contains(winners, own), slices.Contains(winners, seat)
	key := opponentKey{game: past.Game, person: t.persons[playerAt(past, seat)], name: sitter.Name, level: sitter.Level}
	if shared {
		key.as = past.Players[own].Name
	}
	together := func(team []string) bool { return slices.Contains(team, own) && slices.Contains(team, seat) }
	partner := past.Facts != nil && slices.ContainsFunc(past.Facts.Teams, together)
	if partner || won == lost && len(winners) > 0 || sitter.Kind == match.Open || counted[key] {
		return
	}
	counted[key] = true
	if _, met := t.places[key]; !met {
		t.places[key] = len(t.opponents)
		t.opponents = append(t.opponents, Opponent{Game: past.Game, Player: sitter, As: key.as, Here: past.Holders[seat] == past.Holders[own]})
	}
	switch results := &t.opponents[t.places[key]]; {
	case won:
		results.Won++
	case lost:
		results.Lost++
	default:
		results.Drawn++
	}
}
