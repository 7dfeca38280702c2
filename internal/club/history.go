package club

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/playfield/playfield/internal/play/match"
)

// maxHistory is years of daily play.
const maxHistory = 5000

// History is a player's finished matches, the latest first, and their results against each opponent.
type History struct {
	Matches   []match.PastMatch `json:"matches"`
	Opponents []Opponent        `json:"opponents"`
}

// Opponent has the results against one person or one level of bot, in one game.
type Opponent struct {
	Game   string       `json:"game"`
	Player match.Sitter `json:"player"`
	Won    int          `json:"won"`
	Drawn  int          `json:"drawn"`
	Lost   int          `json:"lost"`
}

// History returns what is on a player's list and over.
func (l Lists) History(ctx context.Context, player string) (History, error) {
	rows, err := l.store.History(ctx, player, maxHistory)
	if err != nil {
		return History{}, err
	}
	history := History{Matches: []match.PastMatch{}, Opponents: []Opponent{}}
	known := map[opponentKey]int{}
	for _, row := range rows {
		var stored match.Outcome
		if err := json.Unmarshal([]byte(row.Outcome), &stored); err != nil {
			return History{}, fmt.Errorf("the outcome of match %s: %w", row.Match, err)
		}
		stored.ID = row.Match
		stored.You = slices.DeleteFunc(slices.Clone(stored.Seats), func(seat string) bool { return stored.Holders[seat] != player })
		history.Matches = append(history.Matches, stored.PastMatch)
		history.count(stored, known)
	}
	slices.SortStableFunc(history.Opponents, func(a, b Opponent) int {
		return cmp.Compare(b.Won+b.Drawn+b.Lost, a.Won+a.Drawn+a.Lost)
	})
	return history, nil
}

type opponentKey struct {
	game, holder, name string
	level              int
}

// count adds a match once against each opponent. Somebody who shared the win is
// a partner, and somebody who also lost was neither beaten nor lost to.
func (h *History) count(past match.Outcome, known map[opponentKey]int) {
	if len(past.You) == 0 || past.Result.Reason == match.ByAbandonment {
		return
	}
	own, winners := past.You[0], past.Result.Winners
	counted := map[opponentKey]bool{}
	for _, seat := range past.Seats {
		won, lost := slices.Contains(winners, own), slices.Contains(winners, seat)
		key := opponentKey{game: past.Game, holder: past.Holders[seat], level: past.Players[seat].Level}
		// People on one device share a token, and differ only by name.
		if slices.Contains(past.You, seat) {
			key.name = past.Players[seat].Name
		}
		if seat == own || won == lost && len(winners) > 0 || counted[key] {
			continue
		}
		counted[key] = true
		if _, met := known[key]; !met {
			known[key] = len(h.Opponents)
			h.Opponents = append(h.Opponents, Opponent{Game: past.Game, Player: past.Players[seat]})
		}
		switch results := &h.Opponents[known[key]]; {
		case won:
			results.Won++
		case lost:
			results.Lost++
		default:
			results.Drawn++
		}
	}
}
