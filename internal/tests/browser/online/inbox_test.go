package online

import (
	"fmt"
	"net/http/httptest"
	"testing"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// rivals are a page's person and an opponent, as the API sees them.
type rivals struct {
	t        *testing.T
	own, ada servertest.Client
}

func withRival(d *browser.Device) rivals {
	api := httptest.NewServer(d.Site)
	d.T.Cleanup(api.Close)
	d.See(".front:not([hidden])")
	anyone := servertest.Client{URL: api.URL}
	return rivals{d.T, anyone.As(browser.Eval[string](d, `JSON.parse(localStorage["playfield.tokens"])[0]`)), anyone.As("ada-ada-ada-ada-ada-ada")}
}

func (r rivals) invite(first string) table.View {
	return r.ada.Create(r.t, fmt.Sprintf(
		`{"game":"aeroplane","options":"first=%s","players":{"blue":"me","green":"open"},"names":{"blue":"Ada"},"public":true,"turn_seconds":60}`, first))
}

func (r rivals) begin(first string) table.View {
	return r.own.Act(r.t, r.invite(first), match.Action{Action: match.Join})
}

func (r rivals) inbox() []club.Listing {
	return servertest.Call[club.MatchPage](r.t, r.own, "GET /api/v1/inbox", nil).Matches
}

const firstRow = "[data-list=mine] li:first-child"

func TestTheFrontPageIsALiveInbox(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.BeforeLoading(`navigator.setAppBadge = async (count) => { window.badge = count }`)
	d.Reload()
	r := withRival(d)

	r.invite("blue")
	d.Read("[data-list=open] li", "Aeroplane Chess")
	d.Read("[data-list=open] li", "Ada · 1 free seat")
	d.Read("[data-list=open] li", "1 minute a turn")

	offered, resigned, dismissed, watched := r.begin("blue"), r.begin("blue"), r.begin("blue"), r.begin("blue")
	d.Read("[data-list=mine] "+browser.Button("fold"), "1 more")
	d.Read(firstRow, "is deleted on")
	r.ada.Act(t, dismissed, match.Action{Action: match.Resign})
	d.Read(firstRow, "You win!")
	r.ada.Act(t, offered, match.Action{Action: match.Draw})
	d.Read(firstRow, "Ada offers a draw.")
	browser.Await[bool](d, `document.title == "(1) Playfield" && window.badge == 1`)
	d.Press("seen")
	d.SeeNo("[data-tone=unseen]")

	// What happens while the link is down shows once it is back.
	d.GoOffline()
	d.See(".needs-connection")
	r.ada.Act(t, resigned, match.Action{Action: match.Resign})
	d.Mend()
	d.Tap("[data-tone=unseen] a")
	d.See(".result")

	d.Follow("/m/" + watched.ID)
	d.See(".match[data-seq='3']") // The page has added its dice seed.
	r.ada.Act(t, r.ada.Get(t, watched.ID), match.Action{Action: match.Resign})
	d.See(".result")
	d.Press("home")
	d.Tap("[data-tone=awaited] a")
	d.Read(".match", "Ada offers a draw.")
	d.Press("decline")
	browser.Await[bool](d, `window.badge == 0`)
	check.Equal(t, "the matches left in the inbox", len(r.inbox()), 1)
}

func TestTheInboxStandsStillUnderAFinger(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	r := withRival(d)
	browser.Eval[bool](d, `dispatchEvent(new PointerEvent("pointerdown"))`)
	r.begin("green")
	browser.Await[bool](d, `document.title == "(1) Playfield"`)
	check.Equal(t, "the rows under a finger", d.Count(firstRow), 0)
	browser.Eval[bool](d, `dispatchEvent(new PointerEvent("pointerup"))`)
	d.Read("main[data-fresh] "+firstRow, "Your turn")
}
