package sqlstore

import (
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

func day(n int64) time.Time { return time.Unix(n*24*60*60, 0) }

// listedStore has four matches, named in the order of their last change.
func listedStore(t *testing.T, s *Store) *Store {
	add := func(match, code string, summary matchlog.Summary, members ...matchlog.Member) {
		c := change(match, 0, "start")
		c.Header.Code, c.Summary, c.Joined = code, summary, members
		must(t, s.Append(c))
	}
	add("m1", "", matchlog.Summary{Status: "over", Played: true, Updated: day(1)}, matchlog.Member{Player: "ada", Name: "Old name"})
	add("m2", "22", matchlog.Summary{Status: "waiting", Listed: true, Updated: day(2)}, matchlog.Member{Player: "ada", Name: "Old name"})
	add("m3", "", matchlog.Summary{Status: "playing", Played: true, Updated: day(3)}, matchlog.Member{Player: "ada", Name: "Ada"}, matchlog.Member{Player: "bo", Name: "Bo"})
	add("m4", "44", matchlog.Summary{Status: "waiting", Updated: day(4)}, matchlog.Member{Player: "bo", Name: "Bo"})
	return s
}

func TestLists(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, ctx := listedStore(t, open()), t.Context()
		want := func(ids ...string) func([]string, error) {
			return func(got []string, err error) {
				t.Helper()
				if slices.Sort(got); err != nil || !slices.Equal(got, ids) {
					t.Errorf("got %v, %v, want %v", got, err, ids)
				}
			}
		}
		want("m2", "m3")(s.Unfinished(ctx, "ada", 9))
		want("m3")(s.Unfinished(ctx, "ada", 1))
		want("m2")(idsOf(s.Listed(ctx, 9)))
		want("m2")(s.Expired(ctx, matchlog.Cutoffs{Unplayed: day(4)}))
		want("m1", "m2", "m4")(s.Expired(ctx, matchlog.Cutoffs{Unplayed: day(5), Any: day(2)}))

		leave := change("m3", 1, "left")
		leave.Left = []string{"ada"}
		must(t, s.Append(leave))
		want("m2")(s.Unfinished(ctx, "ada", 9))

		end := change("m4", 1, "end")
		end.Summary = matchlog.Summary{Status: "over", Played: true, Updated: day(9), Outcome: "won"}
		must(t, s.Append(end))
		want("m3")(s.Unfinished(ctx, "bo", 9))
		want("m1", "m2", "m3")(s.Expired(ctx, matchlog.Cutoffs{Unplayed: day(8), Any: day(8)}))
		if history, err := s.History(ctx, "bo", 9); err != nil || !slices.Equal(history, []matchlog.Finished{{Match: "m4", Outcome: "won"}}) {
			t.Errorf("the history is %v, %v", history, err)
		}
	})
}

func TestACodeOutlastsTheFirstMoveAndIsFreedOncePlayHasStopped(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := listedStore(t, open())
		move := change("m2", 1, "move")
		move.Summary = matchlog.Summary{Status: "playing", Played: true, Updated: day(5)}
		must(t, s.Append(move))
		wantInvited := func(code, match string) {
			t.Helper()
			if id, err := s.Invited(t.Context(), code); id != match {
				t.Fatalf("the code %s leads to %q, %v", code, id, err)
			}
		}
		must(t, s.FreeCodes(t.Context(), day(5)))
		wantInvited("22", "m2")
		must(t, s.FreeCodes(t.Context(), day(6)))
		wantInvited("44", "m4")
		for _, code := range []string{"22", ""} {
			_, err := s.Invited(t.Context(), code)
			wantError(t, err, matchlog.ErrNotFound)
		}
		next := change("m5", 0, "start")
		next.Header.Code = "22"
		must(t, s.Append(next))
	})
}

func TestOnlyTheLastMemberToForgetErases(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := listedStore(t, open())
		for _, player := range []string{"stranger", "ada", "ada", "bo"} {
			wantLog(t, s, "m3", "start")
			if erased, err := s.Forget(t.Context(), "m3", player); err != nil || erased != (player == "bo") {
				t.Fatalf("forgetting by %s: erased is %t, %v", player, erased, err)
			}
		}
		wantNoMatch(t, s, "m3")
	})
}

func TestEraseLeavesNoEvents(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := listedStore(t, open())
		must(t, s.Erase(t.Context(), "m3"))
		wantError(t, s.Erase(t.Context(), "m3"), matchlog.ErrNotFound)
		must(t, s.Append(change("m3", 0, "anew")))
		wantLog(t, s, "m3", "anew")
	})
}

func TestAMatchThatIsPlayedAfterItWasListedAsExpiredStays(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := listedStore(t, open())
		move := change("m2", 1, "move")
		move.Summary = matchlog.Summary{Status: "playing", Played: true, Updated: day(9)}
		must(t, s.Append(move))
		wantError(t, s.EraseExpired(t.Context(), "m2", matchlog.Cutoffs{Unplayed: day(5), Any: day(5)}), matchlog.ErrNotFound)
		wantLog(t, s, "m2", "start", "move")
		must(t, s.EraseExpired(t.Context(), "m4", matchlog.Cutoffs{Unplayed: day(5)}))
		wantNoMatch(t, s, "m4")
	})
}

func TestPlayersHaveTheirLatestNames(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := listedStore(t, open())
		ada, bo := Player{"ada", "Ada", 3, day(3)}, Player{"bo", "Bo", 2, day(4)}
		for prefix, want := range map[string][]Player{"": {bo, ada}, "ad": {ada}, "%": nil} {
			if got, err := s.Players(t.Context(), prefix, 9); err != nil || !slices.Equal(got, want) {
				t.Errorf("with the prefix %q: %v, %v", prefix, got, err)
			}
		}
	})
}
