package table

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
)

func TestAidsStayWithTheirSeatThroughARestartAndARematch(t *testing.T) {
	inScene(t, func(s *scene) {
		r := football("", "home=me away=open")
		r.Aids = map[string]string{"home": "all", "away": "aim"}
		s.create(r)
		aids := func() []string { return []string{s.view().Players["home"].Aids, s.view().Players["away"].Aids} }
		s.want("the aids on the invitation", aids(), []string{"", "aim"})
		s.do(bo, "join")
		s.restartAfter(time.Hour)
		s.want("the aids after a restart", aids(), []string{"", "aim"})
		s.do(bo, "resign", "rematch")
		s.id = s.do(ada, "accept").Rematch
		s.want("the aids in the rematch", aids(), []string{"", "aim"})
	})
}

func TestAidsAreChecked(t *testing.T) {
	for _, c := range []struct {
		request          match.Request
		seat, aids, want string
	}{
		{football("", "home=me away=me"), "home", "stars", `a seat's aids are one of all, few, aim, not "stars"`},
		{football("", "home=me away=me"), "blue", "aim", `aids has "blue", and players has not`},
		{aeroplane("", "blue=me red=me"), "blue", "aim", "aeroplane has no aids to choose from"},
	} {
		c.request.Aids = map[string]string{c.seat: c.aids}
		if _, err := c.request.Create(ada, game.FirstLot, time.Time{}); err == nil || err.Error() != c.want {
			t.Errorf("%v: %v, want %s", c.request.Aids, err, c.want)
		}
	}
}
