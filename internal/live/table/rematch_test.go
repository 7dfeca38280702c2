package table

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"
)

// threeHaveFinished leaves all three at a public table whose match is over.
func (s *scene) threeHaveFinished() {
	r := aeroplane("", "blue=me yellow=open green=open")
	r.Public, r.Pace = true, match.PaceNow
	s.create(r)
	s.do(bo, "join")
	s.do(cy, "join", "resign")
	s.do(bo, "resign")
}

// wantRematchOf goes to the rematch, which must be on the lists of those players only.
func (s *scene) wantRematchOf(host string, players ...string) {
	s.Helper()
	s.id = s.view().Rematch
	m := s.table().Match()
	var listing []string
	for _, player := range []string{ada, bo, cy} {
		listed, err := s.store.Unfinished(s.Context(), player, 9)
		s.must(err)
		if len(listed) > 0 {
			listing = append(listing, player)
		}
	}
	s.want("host, players and lists", []any{m.Host, m.Seats.Players(), listing}, []any{host, players, players})
}

func TestARematchLeavesOutWhoDeclinedAndLeft(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threeHaveFinished()
		s.do(ada, "rematch")
		s.do(cy, "decline")
		s.goAway(cy)
		s.connect(bo)
		s.do(ada, "rematch")
		s.do(bo, "accept")
		s.wantRematchOf(ada, ada, bo)
		s.want("open to strangers", s.table().Match().Setup.Public, false)

		s.want("the seat of who comes back", s.do(cy, "join").You, []string{"green"})
		s.connect(ada)
		s.connect(bo)
		s.want("the status", s.view().Status, match.StatusPlaying)
	})
}

func TestWhoAsksHostsARematchThatTheHostHasLeftUnanswered(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threeHaveFinished()
		s.connect(bo)
		s.do(bo, "rematch")
		s.do(cy, "accept")
		s.pass(callerLingers)
		s.id = s.view().Rematch
		m := s.table().Match()
		s.want("host, players, and what Ada is asked", []any{m.Host, m.Seats.Players(), m.Awaits(ada)}, []any{bo, []string{bo, cy}, match.AwaitedGuest})
		listed, err := s.store.Unfinished(s.Context(), ada, 9)
		s.must(err)
		s.want("Ada's list", listed, []string{s.id})
		s.want("Bo's seats", s.do(bo, "bot").You, []string{"yellow"})
	})
}

func TestARematchSeatsAllWhoAgreedThoughOneHasSinceLeft(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threeHaveFinished()
		s.connect(cy)
		s.do(bo, "rematch")
		s.do(ada, "accept")
		s.goAway(ada)
		s.do(cy, "accept")
		s.wantRematchOf(ada, ada, bo, cy)
	})
}
