package club

import (
	"context"
	"database/sql"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func (s *scene) inbox(player string) []Listing {
	s.Helper()
	page, err := s.Inbox.Page(s.Context(), []string{player}, false, "", PageLength)
	check.NoError(s, err)
	return page.Matches
}

// brief gives each match as its id, what it awaits and whether it is unseen.
func brief(all []Listing) (lines []string) {
	for _, l := range all {
		line := l.ID + string(l.Awaits)
		if l.Unseen {
			line += "unseen"
		}
		lines = append(lines, line)
	}
	return lines
}

func (s *scene) wantInbox(player string, want ...string) {
	s.Helper()
	check.Equal(s, player+"'s inbox", brief(s.inbox(player)), want)
}

func (s *scene) sql(query string, args ...any) {
	s.Helper()
	db, err := sql.Open("sqlite", s.path)
	check.NoError(s, err)
	defer db.Close()
	_, err = db.Exec(query, args...)
	check.NoError(s, err)
}

func TestTheInboxHasWhatWaitsThenUnseenResultsThenTheRest(t *testing.T) {
	inScene(t, func(s *scene) {
		offered, turn := s.withBo(), s.withBo()
		s.act(offered, ada, match.Action{Action: match.Draw})
		s.move(turn, ":d9")
		lost, adas := s.withBo(), s.withBo()
		s.move(lost, ":e11")
		alone := s.create(homeScoresWithE11, "me")

		// The offer and the move came in one millisecond, so their order is that of their ids.
		first, second := offered+"answer", turn+"turn"
		if turn < offered {
			first, second = second, first
		}
		s.wantInbox(bo, first, second, lost+"unseen", adas)
		s.wantInbox(ada, adas+"turn", offered+"turn", alone+"turn", turn)
	})
}

func TestAResultStaysUntilItIsSeenAndReturnsWithARematchRequest(t *testing.T) {
	inScene(t, func(s *scene) {
		id := s.withBo()
		check.NoError(s, s.Inbox.MarkSeen(s.Context(), []string{bo}, id))
		s.move(id, ":e11")
		s.wantInbox(ada)
		s.wantInbox(bo, id+"unseen")
		check.NoError(s, s.Inbox.MarkSeen(s.Context(), []string{"laptop", bo}, id))
		s.wantInbox(bo)

		defer s.table(id).Watch(bo).Close()
		s.act(id, ada, match.Action{Action: match.Rematch})
		s.wantInbox(bo, id+"answer")
		s.act(id, bo, match.Action{Action: match.Accept})
		check.Equal(s, "the one match on Bo's list", brief(s.inbox(bo))[0][:len(id)], s.table(id).Match().RematchID)
		check.Equal(s, "the length of Bo's list", len(s.inbox(bo)), 1)

		finished, err := s.Inbox.Page(s.Context(), []string{bo}, true, "", PageLength)
		check.NoError(s, err)
		check.Equal(s, "the finished matches", brief(finished.Matches), []string{id})
	})
}

func TestAListReadsALogOnlyForAMatchWithoutAListing(t *testing.T) {
	inScene(t, func(s *scene) {
		turn, damaged, rest, over := s.withBo(), s.withBo(), s.withBo(), s.withBo()
		s.move(over, ":e11")
		time.Sleep(time.Second)
		s.move(rest, ":d9")
		// This is how the migration leaves what a release has stored.
		s.sql(`UPDATE matches SET listing = '', awaited = ''; UPDATE members SET unseen = FALSE`)
		s.sql(`UPDATE events SET body = '{' WHERE match_id = $1 AND seq = 2`, damaged)
		first, err := s.Inbox.Page(s.Context(), []string{ada}, false, "", 1)
		check.NoError(s, err)
		check.Equal(s, "the first page", brief(first.Matches), []string{turn + "turn"})

		s.sql(`UPDATE events SET body = '{' WHERE seq > 1`)
		s.wantInbox(ada, turn+"turn", rest)
		s.wantInbox(bo, rest+"turn", turn)
	})
}

func TestAListingSaysWhenItsMatchWillBeDeleted(t *testing.T) {
	inScene(t, func(s *scene) {
		id := s.withBo()
		check.Equal(s, "the time left without a move", time.Until(s.inbox(bo)[0].Expires), keepSeated)
		s.move(id, ":d9")
		check.Equal(s, "a played match is kept", s.inbox(bo)[0].Expires.IsZero(), true)
	})
}

// follow returns a function that gives the news since its last call, each as its type and matches.
func (s *scene) follow(player string, open bool) (next func() [][]string, stop func()) {
	ctx, cancel := context.WithCancel(s.Context())
	news, ended := make(chan InboxNews, 100), make(chan struct{})
	players := func(ctx context.Context) ([]string, error) {
		person, err := s.store.PersonOf(ctx, player)
		return person.Players, err
	}
	go func() {
		defer close(ended)
		_ = s.Follow(ctx, players, open, func(n InboxNews) error { news <- n; return nil })
	}()
	return func() (all [][]string) {
			time.Sleep(3 * newsPause)
			for synctest.Wait(); len(news) > 0; {
				n := <-news
				line := append([]string{n.Type}, brief(n.Matches)...)
				for _, id := range n.Removed {
					line = append(line, "-"+id)
				}
				if len(n.Matches) > 0 && n.Matches[0].HostAway {
					line = append(line, "away")
				}
				all = append(all, line)
			}
			return all
		}, func() {
			cancel()
			<-ended
		}
}

func TestAFollowerHearsOfItsOwnMatchesOnly(t *testing.T) {
	inScene(t, func(s *scene) {
		id, others := s.withBo(), s.create(homeScoresWithE11, "me")
		next, stop := s.follow(bo, false)
		defer stop()
		check.Equal(s, "the first news", next(), [][]string{{"list", id}})
		s.move(others, ":d9")
		check.Equal(s, "the news of another's move", next(), nil)
		s.move(id, ":e11")
		check.Equal(s, "the news of the end", next(), [][]string{{"changes", id + "unseen"}})
		check.NoError(s, s.Inbox.MarkSeen(s.Context(), []string{bo}, id))
		check.Equal(s, "the news of seeing it", next(), [][]string{{"changes", "-" + id}})

		joined := s.withBo()
		check.Equal(s, "the news of joining", next(), [][]string{{"changes", joined}})
		check.NoError(s, s.Lists.Forget(s.Context(), joined, identity.NewPerson(bo), ""))
		check.Equal(s, "the last news of removing", next()[0], []string{"changes", "-" + joined})

		check.NoError(s, s.store.JoinPersons(s.Context(), ada, bo))
		check.Equal(s, "the news of a link", next(), [][]string{{"list", joined, others + "turn"}})
	})
}

func TestOpenTablesFollowTheirSeatsAndHosts(t *testing.T) {
	inScene(t, func(s *scene) {
		next, stop := s.follow("cy", true)
		defer stop()
		check.Equal(s, "the first news", next(), [][]string{{"list"}, {"open"}})
		view, err := s.Hall.Create(s.Context(), ada, match.Request{Game: "football", Players: map[string]string{"home": "me", "away": "open"}, Public: true})
		check.NoError(s, err)
		check.Equal(s, "the news of a table that its host has yet to open", next(), [][]string{{"open", view.ID}})
		time.Sleep(time.Hour)
		news := next()
		check.Equal(s, "the news of a host who left", news[len(news)-1], []string{"open", view.ID, "away"})
		leave := s.Hall.Look(ada, "")
		time.Sleep(2 * hostCheck)
		check.Equal(s, "the news of a host on the front page", next(), [][]string{{"open", view.ID}})
		leave()
		time.Sleep(hostCheck)
		check.Equal(s, "the news of a host between two pages", next(), nil)
		s.act(view.ID, bo, match.Action{Action: match.Join})
		check.Equal(s, "the news of a full table", next(), [][]string{{"open"}})
	})
}
