package table

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// maxHistory is years of daily play.
const maxHistory = 5000

// History is a player's finished matches, the latest first, and their results against each opponent.
type History struct {
	Matches   []PastMatch `json:"matches"`
	Opponents []Opponent  `json:"opponents"`
}

// PastMatch is a match that is over.
type PastMatch struct {
	ID      string            `json:"id,omitempty"`
	Game    string            `json:"game"`
	Ended   time.Time         `json:"ended"`
	Seats   []string          `json:"seats"`
	Players map[string]Sitter `json:"players"`
	You     []string          `json:"you,omitzero"`
	Online  bool              `json:"online"`
	Score   map[string]int    `json:"score"`
	Result  Result            `json:"result"`
}

// Opponent has the results against one person or one level of bot, in one game.
type Opponent struct {
	Game   string `json:"game"`
	Player Sitter `json:"player"`
	Won    int    `json:"won"`
	Drawn  int    `json:"drawn"`
	Lost   int    `json:"lost"`
}

// storedOutcome spares a history from reading whole logs.
type storedOutcome struct {
	PastMatch
	Holders map[string]string `json:"holders"`
}

// outcome is empty until the match is over.
func (m *match) outcome() (string, error) {
	if m.result == nil {
		return "", nil
	}
	stored := storedOutcome{Holders: map[string]string{}, PastMatch: PastMatch{
		Game: m.setup.Game, Ended: m.endedAt, Seats: m.setup.Seats, Players: map[string]Sitter{},
		Online: m.online(), Score: m.standing.Score, Result: *m.result,
	}}
	for _, s := range m.seats {
		stored.Players[s.name], stored.Holders[s.name] = s.Sitter, s.holder
	}
	text, err := json.Marshal(stored)
	return string(text), err
}

// History returns what is on a player's list and over.
func (h *Hall) History(ctx context.Context, player string) (History, error) {
	rows, err := h.store.History(ctx, player, maxHistory)
	if err != nil {
		return History{}, err
	}
	history := History{Matches: []PastMatch{}, Opponents: []Opponent{}}
	known := map[opponentKey]int{}
	for _, row := range rows {
		var stored storedOutcome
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

// count books a match once against each opponent. Somebody who shared the win is
// a partner, and somebody who also lost was neither beaten nor lost to.
func (h *History) count(match storedOutcome, known map[opponentKey]int) {
	if len(match.You) == 0 || match.Result.Reason == byAbandonment {
		return
	}
	own, winners := match.You[0], match.Result.Winners
	counted := map[opponentKey]bool{}
	for _, seat := range match.Seats {
		won, lost := slices.Contains(winners, own), slices.Contains(winners, seat)
		key := opponentKey{game: match.Game, holder: match.Holders[seat], level: match.Players[seat].Level}
		// People on one device share a token, and differ only by name.
		if slices.Contains(match.You, seat) {
			key.name = match.Players[seat].Name
		}
		if seat == own || won == lost && len(winners) > 0 || counted[key] {
			continue
		}
		counted[key] = true
		if _, met := known[key]; !met {
			known[key] = len(h.Opponents)
			h.Opponents = append(h.Opponents, Opponent{Game: match.Game, Player: match.Players[seat]})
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
