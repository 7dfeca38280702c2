package club

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// maxHistory is years of daily play.
const maxHistory = 5000

// History is a person's finished matches, the latest first, and their results against each opponent.
type History struct {
	Matches   []HistoryEntry `json:"matches"`
	Opponents []Opponent     `json:"opponents"`
}

// HistoryEntry is a finished match as it concerns one person.
type HistoryEntry struct {
	match.PastMatch
	Uncounted Uncounted `json:"uncounted,omitempty" enum:"arranged,bot-played,unnamed"`
	Unaided   bool      `json:"unaided,omitempty" doc:"The person won, it counts, and they took no hint and no move back."`
	Beaten    int       `json:"beaten,omitempty" doc:"The level of the bot that the person beat, if that counts on their ladder."`
}

// Uncounted is why a match that has a result is in no opponent's totals.
type Uncounted string

// The reasons for not counting a match.
const (
	Arranged Uncounted = "arranged"
	// BotPlayed is for a person who was away, and holds for their opponents too.
	BotPlayed Uncounted = "bot-played"
	// Unnamed people shared a device, and no profile or name tells them apart.
	Unnamed Uncounted = "unnamed"
)

// History returns what is on a person's list and over.
func (l Lists) History(ctx context.Context, person identity.Person) (History, error) {
	rows, err := l.store.History(ctx, person.ID, maxHistory)
	if err != nil {
		return History{}, err
	}
	return historyOf(rows, person.Players, func(player string) (string, error) {
		other, err := l.store.PersonOf(ctx, player)
		return other.ID, err
	})
}

// HistoryOf sums up the finished matches of one person's players, where no links are known.
func HistoryOf(rows []matchlog.Finished, players ...string) (History, error) {
	return historyOf(rows, players, func(player string) (string, error) { return player, nil })
}

func historyOf(rows []matchlog.Finished, players []string, personOf func(player string) (string, error)) (History, error) {
	entries, totals := []HistoryEntry{}, newTally()
	for _, row := range rows {
		var past match.Outcome
		if err := json.Unmarshal([]byte(row.Outcome), &past); err != nil {
			return History{}, fmt.Errorf("the outcome of match %s: %w", row.Match, err)
		}
		if err := totals.lookUp(past, personOf); err != nil {
			return History{}, err
		}
		past.ID, past.You = row.Match, ownSeats(past, players)
		entry := HistoryEntry{PastMatch: past.PastMatch, Uncounted: totals.count(past, players)}
		if len(past.You) == 1 && entry.Uncounted == "" && slices.Contains(past.Result.Winners, past.You[0]) {
			entry.Unaided = past.Unaided(past.You[0])
			if challenge := past.AsChallenge(); challenge != nil {
				entry.Beaten = challenge.Level
			}
		}
		entries = append(entries, entry)
	}
	return History{entries, totals.sorted()}, nil
}

// ownSeats are those that were given to a person, or else those that they held and gave to nobody.
func ownSeats(past match.Outcome, players []string) []string {
	given, kept := []string{}, []string{}
	for _, seat := range past.Seats {
		if owner, credited := past.Owners[seat]; credited && slices.Contains(players, owner) {
			given = append(given, seat)
		} else if !credited && slices.Contains(players, past.Holders[seat]) {
			kept = append(kept, seat)
		}
	}
	if len(given) > 0 {
		return given
	}
	return kept
}
