package offline

import (
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

func TestAPrivateSiteAsksOnceAndOnlyThoseWhoStartAMatchOnIt(t *testing.T) {
	s := browser.NewSite(t, 1)
	pages, err := site.New(web.Files, site.Settings{Engine: browser.Engine(t), Password: true, OpenTables: true})
	browser.Must(t, err)
	s.Config.Password = "żółw"
	s.Serve(pages)
	network := s.Connect()
	d := s.OpenAt(network, browser.Phone, "/")
	d.Flaky.Store(true) // The browser logs each refusal.
	answer := func(password string) {
		d.See("input[name=site-password]:focus")
		d.Keys(password)
		d.Press("unlock")
	}

	d.StartShortMatch("football")
	alone := d.MatchID()
	browser.Party{"home": d}.PlayUntil(browser.After(3))
	d.Resign()
	d.Follow("/anyone")
	d.Press("search")
	d.Read("dialog", "A site for friends")
	d.Press("close")
	d.Read(".toast", "You can still join")
	check.Equal(t, "an upload without the password", slices.Contains(d.TakeRequests(), "POST matches"), false)

	d.Follow("/new/football?with=friends")
	d.Press("start")
	answer("zolw")
	d.Read("dialog [role=alert]", "That is not it")
	network.Change(func() { network.Down = true })
	answer("Żółw")
	d.Read("dialog [role=alert]", "connection")
	network.Mend()
	d.Press("unlock")
	d.See(".match")
	s.Open(browser.Phone, d.Link()).Sit("Kim", "away")

	d.Visit("/t/new")
	d.AwaitCopy(alone)
	d.Organise()

	s.Config.Password = "jeż"
	s.Restart()
	d.Follow("/t/new")
	d.See(".plan")
	d.Press("create")
	d.Read("dialog", "new password")
	answer("jeż")
	d.See(browser.Panel("invitation"))
}
