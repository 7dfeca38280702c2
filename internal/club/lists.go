package club

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// ListStore knows which matches are on whose list. The players of one person share theirs.
type ListStore interface {
	// History lists a player's finished matches that had a move, the latest first.
	History(ctx context.Context, player string, limit int) ([]matchlog.Finished, error)
	// Forget takes a match off a player's list, and erases it if it was on nobody else's.
	Forget(ctx context.Context, match, player string) (erased bool, err error)
}

// Lists shows players their matches.
type Lists struct {
	store ListStore
	hall  *table.Hall
}

// ForeseeForgetting returns what Forget would now do.
func (l Lists) ForeseeForgetting(ctx context.Context, id string, person identity.Person) (match.Effect, error) {
	t, err := l.hall.Open(ctx, id)
	if err == nil {
		return t.ForeseeWithdrawal(person.Players)
	}
	if errors.Is(err, matchlog.ErrUnavailable) {
		return "", err
	}
	return match.Unlists, nil
}

// Forget takes a match off a person's list. The others keep theirs, and are not left
// waiting. If an effect is expected and it would have another, it does nothing.
func (l Lists) Forget(ctx context.Context, id string, person identity.Person, expect match.Effect) error {
	if person.ID == "" {
		return table.ErrNoToken
	}
	// A match that cannot be read can still be forgotten.
	if t, err := l.hall.Open(ctx, id); err == nil {
		if err := t.Withdraw(person.Players, expect); err != nil {
			return err
		}
	} else if errors.Is(err, matchlog.ErrUnavailable) {
		return err
	}
	erased, err := l.store.Forget(ctx, id, person.ID)
	if erased {
		l.hall.Erased(id)
	}
	return err
}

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

// History returns what is on a person's list and over.
func (l Lists) History(ctx context.Context, person identity.Person) (History, error) {
	rows, err := l.store.History(ctx, person.ID, maxHistory)
	if err != nil {
		return History{}, err
	}
	return HistoryOf(rows, person.Players...)
}

// HistoryOf sums up the finished matches of one person's players.
func HistoryOf(rows []matchlog.Finished, players ...string) (History, error) {
	history := History{Matches: []match.PastMatch{}, Opponents: []Opponent{}}
	known := map[opponentKey]int{}
	for _, row := range rows {
		var stored match.Outcome
		if err := json.Unmarshal([]byte(row.Outcome), &stored); err != nil {
			return History{}, fmt.Errorf("the outcome of match %s: %w", row.Match, err)
		}
		stored.ID = row.Match
		stored.You = slices.DeleteFunc(slices.Clone(stored.Seats), func(seat string) bool { return !slices.Contains(players, stored.Holders[seat]) })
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
