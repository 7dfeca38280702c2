package sqlstore

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/tests/check"
)

// duel is a rated match that ends at a minute. The player "bot" is level 2.
func duel(minute int, winner, loser string) matchlog.Change {
	c := change(fmt.Sprint("duel", minute), 0, "end")
	c.Summary.Updated, c.Rated = time.Unix(int64(60*minute), 0), &matchlog.RatedResult{Game: "football"}
	for i, player := range []string{winner, loser} {
		seat := matchlog.Placing{Seat: fmt.Sprint(i), Player: player, Side: i, Place: 1 + i}
		if player == "bot" {
			seat.Player, seat.Level = "", 2
		}
		c.Rated.Seats = append(c.Rated.Seats, seat)
	}
	return c
}

func storeDuels(t *testing.T, s *Store, duels ...string) {
	t.Helper()
	for minute, players := range duels {
		winner, loser, _ := strings.Cut(players, ">")
		must(t, s.Append(duel(minute, winner, loser)))
	}
	must(t, s.CountResults(t.Context()))
}

func ratingsOf(t *testing.T, s *Store, player string) []rating.Point {
	t.Helper()
	must(t, s.CountResults(t.Context()))
	history, err := s.RatingHistory(t.Context(), player, "football")
	must(t, err)
	return history
}

func rebuildRatings(t *testing.T, s *Store) {
	t.Helper()
	_, err := s.writer.Exec(`UPDATE rated_seats SET counted = 0`)
	must(t, err)
}

func TestAResultCountsOnceAndOutlivesItsMatch(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		const duels = 2*resultsPerCommit + 1
		s, other := open(), open()
		for minute := range duels {
			must(t, s.Append(duel(minute, "ada", "bo")))
		}
		wantError(t, other.Append(duel(0, "bo", "ada")), matchlog.ErrConflict)
		must(t, s.Erase(t.Context(), "duel0"))
		var counting sync.WaitGroup
		for _, server := range []*Store{s, other, s, other} {
			counting.Go(func() { check.Equal(t, "counting", server.CountResults(t.Context()), nil) })
		}
		counting.Wait()

		history := ratingsOf(t, open(), "ada")
		check.Equal(t, "the results", len(history), duels)
		check.Equal(t, "the first rating", int(history[0].Mean), 1424)
		backup := openAt(t, newPath(t))
		_, err := Copy(t.Context(), s, backup)
		must(t, err)
		check.Equal(t, "the ratings in a copy", ratingsOf(t, backup, "ada"), history)
		rebuildRatings(t, s)
		check.Equal(t, "the rebuilt ratings", ratingsOf(t, s, "ada"), history)
	})
}

func TestJoinedPersonsHaveOneRatingAndGainNothingFromEachOther(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, alone := open(), openAt(t, newPath(t))
		storeDuels(t, s, "ada>bo", "bot>laptop", "ada>bot", "ada>laptop")
		storeDuels(t, alone, "ada>bo", "bot>ada", "ada>bot")
		must(t, s.JoinPersons(t.Context(), "laptop", "ada"))
		must(t, s.Append(duel(9, "laptop", "ada")))
		for _, player := range []string{"ada", "laptop"} {
			check.Equal(t, player+"'s ratings", ratingsOf(t, s, player), ratingsOf(t, alone, "ada"))
		}
		check.Equal(t, "Bo's ratings", ratingsOf(t, s, "bo"), ratingsOf(t, alone, "bo"))
	})
}

func TestADeletedPersonLeavesOnlyNamelessSeatsInOthersResults(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		storeDuels(t, s, "ada>bot", "ada>bo")
		_, err := s.DeletePerson(t.Context(), "ada")
		must(t, err)
		must(t, s.EraseRatings(t.Context(), "ada"))
		check.Equal(t, "Ada's ratings", len(ratingsOf(t, s, "ada")), 0)
		// A table of four goes on after one has resigned.
		must(t, s.Append(duel(9, "bo", "ada")))
		bo := ratingsOf(t, s, "bo")
		rows, err := column(t.Context(), s, `SELECT match_id || ':' || player FROM rated_seats ORDER BY match_id, seat`)
		must(t, err)
		check.Equal(t, "the seats", rows, []string{"duel1:", "duel1:bo", "duel9:bo", "duel9:"})
		rebuildRatings(t, s)
		check.Equal(t, "Bo's rebuilt ratings", ratingsOf(t, s, "bo"), bo)
	})
}
