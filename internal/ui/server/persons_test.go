package server

import (
	"testing"

	"github.com/playfield/playfield/internal/club/profile"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const laptopToken = "laptop-laptop-laptop-laptop"

func (f *fixture) link(a, b servertest.Client) {
	f.Helper()
	f.want("linking", a.Send(f, "POST /site/profile/links", linkRequest{b.Token}).Status, 204)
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

func TestADeletedProfileStaysDeletedOnEveryDevice(t *testing.T) {
	f := serve(t)
	laptop, lesson := f.anyone.As(laptopToken), []profile.Item{{Name: "lesson", Revision: 2, Body: "solved"}}
	alone, shared := laptop.Create(f, oneDevice), f.twoPlayers()
	for shared.Turn == "blue" {
		shared = f.ada.Step(f, shared)
	}
	f.ada.Send(f, "POST /site/profile", lesson)
	f.link(laptop, f.ada)
	f.want("the laptop's items", servertest.Call[StoredProfile](f, laptop, "GET /site/profile", nil).Items, lesson)
	f.want("Bo's items", len(servertest.Call[StoredProfile](f, f.bo, "GET /site/profile", nil).Items), 0)
	f.want("Ada's matches", len(servertest.Call[[]string](f, f.ada, "GET /site/profile/matches", nil)), 2)

	for range 2 {
		f.want("deleting", f.ada.Send(f, "DELETE /site/profile", nil).Status, 204)
	}
	f.wantProblem(laptop.Send(f, "POST /site/profile", lesson), 410, "profile-deleted")
	f.wantProblem(laptop.Send(f, create, oneDevice), 410, "profile-deleted")
	f.wantProblem(f.bo.Send(f, "POST /site/profile/links", linkRequest{adaToken}), 410, "profile-deleted")
	f.wantProblem(f.anyone.Send(f, get(alone, ""), nil), 404, "no-such-match")
	f.want("the winner of Bo's match", f.bo.Get(f, shared.ID).Result.Winners, []string{"green"})
}

func TestAProfilesRoutesRefuseBadRequests(t *testing.T) {
	f := serve(t)
	f.wantProblem(f.anyone.Send(f, "GET /site/profile", nil), 401, "token-needed")
	f.wantProblem(f.ada.Send(f, "POST /site/profile/links", `{}`), 401, "bad-token")
	f.wantProblem(f.ada.Send(f, "POST /site/profile", `[{"name":"lesson"}]`), 400, "bad-request")
}

func TestASeatShowsAPictureFromTheSet(t *testing.T) {
	const table = `{"game":"football","players":{"home":"me","away":"open"},"pictures":`
	f := serve(t)
	m := f.ada.Create(f, table+`{"home":"fox"}}`)
	f.wantProblem(f.bo.Send(f, actions(m), match.Action{Seq: m.Seq, Action: "join", Picture: "<img>"}), 422, "bad-picture")
	m = f.bo.Act(f, m, match.Action{Action: "join", Picture: "owl"})
	f.want("the pictures", m.Players["home"].Picture+" "+m.Players["away"].Picture, "fox owl")
	for _, pictures := range []string{`{"home":"dragon"}}`, `{"away":"fox"}}`, `{"red":"fox"}}`} {
		f.wantProblem(f.ada.Send(f, create, table+pictures), 422, "bad-picture")
	}
}
