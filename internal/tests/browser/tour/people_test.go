package tour

import (
	"fmt"
	"net/http/httptest"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/ui/server/servertest"
	"github.com/playfield/playfield/internal/ui/words"
)

// This tour has a site of its own, since its device has profiles from the start.
func TestOnASharedTabletAllTextFitsAndAxeFindsNothing(t *testing.T) {
	browser.NeedChromium(t)
	for _, language := range words.Languages() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			d := newTourist(browser.NewUnseededSite(t), language, longNames[0], "/")
			api := httptest.NewServer(d.Site)
			t.Cleanup(api.Close)
			host := servertest.Client{URL: api.URL}.As("host-host-host-host-host")
			d.tourProfiles()
			past := d.tourGuestsLobby(host)
			d.tourInvitation(host, past)
		})
	}
}

func (d tourist) tourProfiles() {
	d.stopInDialog("profiles")
	d.MakeProfile("elephant", false)
	d.MakeProfile("penguin", true)
	d.stopInDialog("grown-up")
	d.Press("profiles")
	d.Press("edit-profile")
	d.Write("profile-name", longNames[2])
	d.stop("the profile's editor", "dialog [name=profile-name]")
	d.Press("delete-profile")
	d.stop("deleting a profile", browser.Button("confirm"))
	d.closeDialog()

	other := newTourist(d.Site, d.language, longNames[3], "/")
	other.MakeProfile("lion", false)
	other.Press("more")
	other.Press("device")
	browser.Eval[string](d.Device, `document.querySelector("[name=code]").value = %q`, d.URL+other.Link())
	d.Press("find")
	d.stop("whose link it is", "dialog .people")
	d.Tap("dialog " + browser.Portrait("elephant"))
	d.stop("linking for good", browser.Button("confirm"))
	d.closeDialog()
	d.Follow("/progress")
	d.stop("a profile's progress", ".whose")
}

// tourGuestsLobby returns the id of a match in which the elephant has played yellow.
func (d tourist) tourGuestsLobby(host servertest.Client) string {
	m := host.Create(d.T, fmt.Sprintf(`{"game":"aeroplane","options":"first=blue,teams=on,finish=over","pace":"now","turn_seconds":300,
		"players":{"blue":"me","yellow":"open","green":"open","red":"open"},"names":{"blue":%q}}`, longNames[1]))
	d.Follow("/m/" + m.ID)
	d.Tap(".terms summary")
	d.Choose("newcomer", "guest")
	d.stop("a guest's terms", ".terms [open]")
	d.Choose("newcomer", "0")
	d.Tap("[data-seat=yellow] " + browser.Button("join"))
	d.stop("a seated guest's lobby", browser.Button("companion"))
	d.Press("companion")
	d.stop("somebody else here", "dialog .guest-form")
	d.Tap("dialog " + browser.Portrait("penguin"))
	d.See("[data-seat=green] " + browser.Button("leave"))
	d.Press("companion")
	d.Press("seat-guest")
	d.SeeNo(".lobby")
	d.See(".match[data-seq='6']")
	host.Act(d.T, host.Get(d.T, m.ID), match.Action{Action: match.Roll})
	return m.ID
}

// tourInvitation has both profiles invited, each to a seat of their own.
func (d tourist) tourInvitation(host servertest.Client, past string) {
	m := host.Create(d.T, fmt.Sprintf(`{"game":"aeroplane","options":"first=yellow","pace":"days","names":{"blue":%q},
		"players":{"blue":"me","yellow":"open","green":"open"},
		"invite":{"yellow":{"match":%[2]q,"seat":"yellow"},"green":{"match":%[2]q,"seat":"green"}}}`, longNames[1], past))
	d.Follow("/")
	d.See(".awaited-dot:not([hidden])")
	d.Press("profiles")
	d.stop("the switcher", "dialog .awaited-dot")
	d.closeDialog()
	d.Tap(fmt.Sprintf("li:has([href$=%q]) %s", past, browser.Button("remove")))
	d.stop("a removal's consequence", browser.Button("confirm"))
	d.closeDialog()

	d.Follow("/m/" + m.ID)
	d.stop("an invited guest's lobby", browser.Button("decline"))
	d.Press("decline")
	d.stop("a declined invitation", browser.Button("block"))
	d.Press("join")
	d.stop("a lobby that waits for another profile", browser.Button("pass-on"))
	d.Press("pass-on")
	d.Press("join")
	d.See(".match[data-state=offer] .action-bar[data-seat=yellow]")
}
