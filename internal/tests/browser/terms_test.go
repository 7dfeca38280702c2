package browser

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestAGuestSeesTheTermsAndTheNextInvitationForgetsThem(t *testing.T) {
	s := newSite(t, 1)
	host := s.open(phone, "/new/football?with=friends")
	host.choose("pace", "days")
	host.choose("length", "minutes=10")
	host.read("footer .fault", "over days")
	host.choose("length", "goals=2")
	host.choose("margin", "margin=2")
	host.choose("rated", "on")
	host.choose("audience", "public")
	host.reload()
	host.read("[data-fold=options] summary", "Rated · 3 days a turn · Anyone on this site")
	host.start()

	guest := s.open(phone, host.path())
	for _, term := range []string{"2 goals · Diamond", "Over days · 3 days a turn", "If your time runs out, you lose", "1 rule changed"} {
		guest.read(".terms", term)
	}
	guest.press("join")
	guest.read(".timer", "hours")
	check.Equal(t, "ways out", guest.count(button("takeback")+","+button("pause")), 0)

	host.visit("/new/football?with=friends")
	host.see("[name=audience][value=private]:checked")
	host.start()
	policy := host.match().Policy
	check.Equal(t, "the next terms", []any{policy.Pace, policy.Rated, policy.TurnSeconds}, []any{match.PaceNow, false, 0})
}
