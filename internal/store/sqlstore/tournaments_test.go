package sqlstore

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/tests/check"
)

// newTournament is on Ada's list, and has a match of the same name that is on nobody's.
func newTournament(id string, stage matchlog.Stage, updated time.Time) (tournament, match matchlog.Change) {
	tournament, match = change(id, 0, "created"), change(id, 0, "start")
	tournament.Stage, tournament.Header.Code, tournament.Joined = &stage, id, []matchlog.Member{{Player: "ada"}}
	tournament.Summary = matchlog.Summary{Updated: updated, Listing: id}
	match.Header.Tournament, match.Joined, match.Summary.Updated = id, nil, updated
	return tournament, match
}

func wantTournaments(t *testing.T, s *Store, want ...string) {
	t.Helper()
	listed, err := s.TournamentsOf(t.Context(), "ada", 9)
	must(t, err)
	check.Equal(t, "the tournaments", listed, want)
}

func TestARoundThatLosesItsRaceLeavesNoMatch(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		must(t, s.Append(newTournament("cup", matchlog.Stage{}, time.Now())))
		round := change("cup", 1, "paired")
		round.Stage = &matchlog.Stage{Started: true}
		must(t, s.Append(round, change("won", 0, "start")))
		wantError(t, s.Append(round, change("lost", 0, "start")), matchlog.ErrConflict)
		wantLog(t, s, "won", "start")
		wantNoMatch(t, s, "lost")
	})
}

func TestARestoredTournamentRunsOn(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		original, restored := openAt(t, newPath(t)), open()
		must(t, original.Append(newTournament("cup", matchlog.Stage{Started: true}, time.Now())))
		_, err := Copy(t.Context(), original, restored)
		must(t, err)
		check.Equal(t, "the rows", dump(t, restored), dump(t, original))
		running, err := restored.RunningTournaments(t.Context())
		must(t, err)
		check.Equal(t, "those that run", running, []string{"cup"})
	})
}

func TestTournamentsExpireByTheirStageAndKeepTheirMatchesUntilThen(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		const day = 24 * time.Hour
		s, began := open(), time.Now()
		for id, stage := range map[string]matchlog.Stage{"joining": {}, "running": {Started: true}, "over": {Started: true, Finished: true}} {
			must(t, s.Append(newTournament(id, stage, began)))
		}
		sweep := func(after, keep time.Duration) {
			cutoffs := matchlog.Retention{Unplayed: 7 * day, Seated: 30 * day, Any: keep}.Cutoffs(began.Add(after))
			must(t, s.EraseOldTournaments(t.Context(), cutoffs))
			expired, err := s.Expired(t.Context(), cutoffs)
			must(t, err)
			check.Equal(t, "the matches that have expired", len(expired), 0)
		}
		sweep(29*day, 0)
		wantTournaments(t, s, "joining", "running", "over")
		sweep(29*day, 10*day)
		wantTournaments(t, s, "joining", "running")
		wantNoMatch(t, s, "over")
		sweep(31*day, 0)
		wantTournaments(t, s, "running")
		sweep(31*day, 10*day)
		wantTournaments(t, s)
	})
}
