package server

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// No sender runs in these tests, so nothing is sent.
func TestASubscriptionIsCheckedAndEndsWithItsProfile(t *testing.T) {
	f := serve(t)
	const on = "POST /site/notices/on"
	// Any P-256 key will do for a browser's.
	key := servertest.Call[string](f, f.anyone, "GET /site/notices/key", nil)
	good := notice.Subscription{Endpoint: "https://push.example.com/1", P256DH: key, Auth: "AAAAAAAAAAAAAAAAAAAAAA==", Profile: "ada", Language: "pl"}
	f.wantProblem(f.anyone.Send(f, on, good), 401, "token-needed")
	for _, spoil := range []func(*notice.Subscription){
		func(s *notice.Subscription) { s.Endpoint = "http://push.example.com/1" },
		func(s *notice.Subscription) { s.P256DH = s.Auth },
		func(s *notice.Subscription) { s.Auth = "AA" },
		func(s *notice.Subscription) { s.Profile = "" },
		func(s *notice.Subscription) { s.Language = "xx" },
	} {
		bad := good
		spoil(&bad)
		f.wantProblem(f.ada.Send(f, on, bad), 422, "bad-subscription")
	}
	subscribers := func() (profiles []string) {
		due, err := f.config.Store.DueNotices(f.Context(), time.Now().Add(time.Hour), 9)
		f.must(err)
		for _, n := range due {
			if n.Player != "" {
				profiles = append(profiles, n.To.Profile)
			}
		}
		return profiles
	}
	f.want("the status", f.ada.Send(f, on, good).Status, 204)
	f.twoPlayers()
	f.anyone.Send(f, "POST /site/notices/off", unsubscription{good.Endpoint, []string{"ada"}})
	f.want("who is to be told", subscribers(), []string{"ada"})
	f.anyone.Send(f, "POST /site/notices/off", unsubscription{Endpoint: good.Endpoint})
	f.want("after switching off", len(subscribers()), 0)

	f.ada.Send(f, on, good)
	f.want("after switching on again", subscribers(), []string{"ada"})
	f.ada.Send(f, "DELETE /site/profile", nil)
	f.want("after the profile's deletion", len(subscribers()), 0)
}
