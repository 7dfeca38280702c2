package server

import (
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const laptopToken = "laptop-laptop-laptop-laptop"

func (f *fixture) link(a, b servertest.Client) {
	f.Helper()
	first, err := identity.Player(f.Context(), f.config.Store, a.Token)
	f.must(err)
	second, err := identity.Player(f.Context(), f.config.Store, b.Token)
	f.must(err)
	f.must(f.config.Store.JoinPersons(f.Context(), first, second))
}

func TestLinkedTokensPlayAndRemoveEachOthersMatches(t *testing.T) {
	f := serve(t, func(c *Config) { c.Limits.OpenMatches = 2 })
	laptop := f.anyone.As(laptopToken)
	hosted, joined := f.twoPlayers(), laptop.Act(f, f.bo.Create(f, openTable), join)
	f.link(f.ada, laptop)

	for _, device := range []servertest.Client{f.ada, laptop} {
		f.want("the seat in Ada's match", device.Get(f, hosted.ID).You, []string{"blue"})
		f.want("the seat in Bo's match", device.Get(f, joined.ID).You, []string{"green"})
		f.wantProblem(device.Send(f, create, oneDevice), 429, "too-many-matches")
	}
	f.want("the seq after the laptop's roll", laptop.Act(f, hosted, roll).Seq > hosted.Seq, true)
	f.want("the seats after joining again", f.ada.Act(f, joined, join).You, []string{"green"})

	f.want("removing", f.ada.Send(f, "DELETE /site/matches/"+joined.ID, nil).Status, 204)
	f.want("the seat left", string(f.bo.Get(f, joined.ID).Status), "waiting")
	laptop.Create(f, oneDevice)
}

func TestLinkedTokensKeepTheirOwnSeatsInAMatchBetweenThem(t *testing.T) {
	f := serve(t)
	laptop, m := f.anyone.As(laptopToken), f.twoPlayers()
	f.link(f.ada, f.bo)
	f.link(f.bo, laptop)
	f.want("Ada's seat", f.ada.Get(f, m.ID).You, []string{"blue"})
	f.want("Bo's seat", f.bo.Get(f, m.ID).You, []string{"green"})
	f.want("a third device's seat", laptop.Get(f, m.ID).You, []string{"blue"})
	for m.Turn == "blue" {
		m = laptop.Step(f, m)
	}
	f.want("a third device's seat in the next turn", laptop.Get(f, m.ID).You, []string{"green"})

	laptop.Send(f, "DELETE /site/matches/"+m.ID, nil)
	f.wantProblem(f.ada.Send(f, get(m, ""), nil), 404, "no-such-match")
}
