package table

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// lastChange remembers what was last appended.
type lastChange struct {
	Log
	matchlog.Change
	alongside []matchlog.Change
}

func (l *lastChange) Append(change matchlog.Change, alongside ...matchlog.Change) error {
	l.Change, l.alongside = change, alongside
	return l.Log.Append(change, alongside...)
}

func TestAChangeSaysWhomItCallsAndThatItEndsTheMatch(t *testing.T) {
	inScene(t, func(s *scene) {
		last := &lastChange{Log: s.hall.log}
		s.hall.log = last
		s.create(aeroplane("", "blue=me green=open"))
		s.want("the calls at an open table", len(last.Calls), 0)
		s.do(bo, "join")
		s.want("the calls at the start", last.Calls, []matchlog.Call{{Player: ada, For: "turn"}})
		s.do(ada, "draw")
		s.want("the calls of an offer", last.Calls, []matchlog.Call{{Player: bo, For: "answer"}})
		s.do(bo, "decline")
		s.want("the calls while a turn goes on", len(last.Calls), 0)
		s.want("ended", last.Ended, false)
		s.do(bo, "resign")
		s.want("the end", []any{last.Ended, last.Unseen, last.Lists}, []any{true, []string{ada}, []string{ada, bo}})
		s.do(ada, "rematch")
		s.want("a request after the end", []any{last.Ended, last.Calls}, []any{false, []matchlog.Call{{Player: bo, For: "answer"}}})
		s.do(bo, "accept")
		s.want("the calls of a rematch", last.alongside[0].Calls, []matchlog.Call{{Player: ada, For: "arrival"}})
	})
}

func TestEveryServerKnowsWhoIsLooking(t *testing.T) {
	inSite(t, func(all site, a, b, c *scene) {
		looking := func(match string) bool {
			all.pass(time.Second)
			is, err := b.hall.Looking(b.Context(), []string{bo, ada}, match)
			b.want("the error", err, nil)
			return is
		}
		stop, stopOther := a.hall.Look(ada, "m1"), a.hall.Look(ada, "m1")
		stopOther()
		a.want("looking at the match, and at another", []bool{looking("m1"), looking("m2")}, []bool{true, false})
		stop()
		a.want("looking after leaving", looking("m1"), false)
		c.hall.Look(ada, "")
		a.want("looking from the front page", looking("m1"), true)
		c.crash()
		all.pass(foundDead)
		a.want("looking through a dead server", looking("m1"), false)
	})
}
