package online

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

// offerABotAtOnce spares the test the wait, which the server's tests check in fake time.
const offerABotAtOnce = `!(window.fetch = ((fetch) => async (path, init) => {
	const response = await fetch(path, init);
	return path.endsWith("/search") && init.method === "POST" ? Response.json({...await response.json(), bot: 2}) : response;
})(window.fetch))`

func TestPlayAnyoneFindsAPersonOrABotAndLeavesNoTableBehind(t *testing.T) {
	s := browser.NewSite(t, 1)
	ada, bo := s.Open(browser.Phone, "/"), s.Open(browser.Phone, "/")
	seek := func(d *browser.Device, game string) { d.Tap("[data-game=" + game + "] " + browser.Button("search")) }

	ada.Press("anyone")
	ada.Read("[data-game=football] p", "Rated · 2 minutes a turn")
	ada.Write("name", "Ada")
	for _, leave := range []func(){func() { ada.Press("stop") }, ada.Reload} {
		seek(ada, "football")
		bo.Read("[data-list=open] li", "Ada")
		leave()
		bo.SeeNo("[data-list=open] li")
	}

	seek(ada, "aeroplane")
	bo.Press("anyone")
	seek(bo, "aeroplane")
	ada.See(".match")
	bo.See(".match")
	check.Equal(t, "Bo's match", bo.MatchID(), ada.MatchID())
	check.Equal(t, "rated", ada.Match().Policy.Rated, true)
	ada.SeeNo(".match-head .expiry:not(:empty)")

	bo.Follow("/anyone")
	browser.Eval[bool](bo, offerABotAtOnce)
	seek(bo, "football")
	bo.Press("bot")
	bo.See(".match")
	check.Equal(t, "the bot's level", bo.Match().Players["away"].Level, 2)
}
