package browser

import (
	"fmt"
	"net/http/httptest"
	"testing"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// rivals are a page's person and an opponent, as the API sees them.
type rivals struct {
	t        *testing.T
	own, ada servertest.Client
}

func (d *device) withRival() rivals {
	api := httptest.NewServer(d.site)
	d.t.Cleanup(api.Close)
	d.see(".front:not([hidden])")
	anyone := servertest.Client{URL: api.URL}
	return rivals{d.t, anyone.As(eval[string](d, `JSON.parse(localStorage["playfield.tokens"])[0]`)), anyone.As("ada-ada-ada-ada-ada-ada")}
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
	d := newSite(t, 1).open(phone, "/")
	d.beforeLoading(`navigator.setAppBadge = async (count) => { window.badge = count }`)
	d.reload()
	r := d.withRival()

	r.invite("blue")
	d.read("[data-list=open] li", "Aeroplane Chess")
	d.read("[data-list=open] li", "Ada · 1 free seat")
	d.read("[data-list=open] li", "1 minute a turn")

	offered, resigned, dismissed, watched := r.begin("blue"), r.begin("blue"), r.begin("blue"), r.begin("blue")
	d.read("[data-list=mine] "+button("fold"), "1 more")
	d.read(firstRow, "is deleted on")
	r.ada.Act(t, dismissed, match.Action{Action: match.Resign})
	d.read(firstRow, "You win!")
	r.ada.Act(t, offered, match.Action{Action: match.Draw})
	d.read(firstRow, "Ada offers a draw.")
	await[bool](d, `document.title == "(1) Playfield" && window.badge == 1`)
	d.press("seen")
	d.seeNo("[data-tone=unseen]")

	// What happens while the link is down shows once it is back.
	d.goOffline()
	d.see(".needs-connection")
	r.ada.Act(t, resigned, match.Action{Action: match.Resign})
	d.mend()
	d.tap("[data-tone=unseen] a")
	d.see(".result")

	d.follow("/m/" + watched.ID)
	d.see(".match[data-seq='3']") // The page has added its dice seed.
	r.ada.Act(t, r.ada.Get(t, watched.ID), match.Action{Action: match.Resign})
	d.see(".result")
	d.press("home")
	d.tap("[data-tone=awaited] a")
	d.read(".match", "Ada offers a draw.")
	d.press("decline")
	await[bool](d, `window.badge == 0`)
	check.Equal(t, "the matches left in the inbox", len(r.inbox()), 1)
}

func TestTheInboxStandsStillUnderAFinger(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	r := d.withRival()
	eval[bool](d, `dispatchEvent(new PointerEvent("pointerdown"))`)
	r.begin("green")
	await[bool](d, `document.title == "(1) Playfield"`)
	check.Equal(t, "the rows under a finger", d.count(firstRow), 0)
	eval[bool](d, `dispatchEvent(new PointerEvent("pointerup"))`)
	d.read("main[data-fresh] "+firstRow, "Your turn")
}
