package online

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestAGuestSeesTheTermsAndTheNextInvitationForgetsThem(t *testing.T) {
	s := browser.NewSite(t, 1)
	host := s.Open(browser.Phone, "/new/football?with=friends")
	host.Choose("pace", "days")
	host.Choose("length", "minutes=10")
	host.Read("footer .fault", "over days")
	host.Choose("length", "goals=2")
	host.Choose("margin", "margin=2")
	host.Choose("rated", "on")
	host.Choose("audience", "public")
	host.Reload()
	host.Read("[data-fold=options] summary", "Rated · 3 days a turn · Anyone on this site")
	host.Start()

	guest := s.Open(browser.Phone, host.Path())
	for _, term := range []string{"2 goals · Diamond", "Over days · 3 days a turn", "If your time runs out, you lose", "1 rule changed"} {
		guest.Read(".terms", term)
		host.Read(".terms", term)
	}
	guest.Press("join")
	guest.Read(".timer", "hours")
	check.Equal(t, "ways out", guest.Count(browser.Button("takeback")+","+browser.Button("pause")), 0)

	host.Visit("/new/football?with=bot")
	host.Choose("company", "friends")
	host.Visit("/new/football")
	host.See("[name=company][value=friends]:checked")
	host.See("[name=audience][value=private]:checked")
	host.Start()
	policy := host.Match().Policy
	check.Equal(t, "the next terms", []any{policy.Pace, policy.Rated, policy.TurnSeconds}, []any{match.PaceNow, false, 0})
}
