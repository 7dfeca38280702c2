package online

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

const ownMatches = "[data-list=mine] a[href^='/m/']"

// loseStorage does what Safari does after a week without a visit, before a page with this query loads.
const loseStorage = `if (location.search == "?lost")
	for (const area of [localStorage, sessionStorage])
		for (const key of Object.keys(area)) if (/^playfield\.(?!preferences)/.test(key)) delete area[key]`

func switchTo(d *browser.Device, picture string) {
	d.T.Helper()
	d.Press("profiles")
	d.Tap("dialog " + browser.Portrait(picture))
	d.See(browser.Button("profiles") + " " + browser.Portrait(picture))
}

func editProfile(d *browser.Device, tool string) {
	d.T.Helper()
	d.Press("profiles")
	d.Press("edit-profile")
	d.Press(tool)
}

// invite leaves a match that waits for a guest, and returns its id.
func invite(d *browser.Device) string {
	d.T.Helper()
	d.Follow("/new/football?with=friends")
	d.Start()
	defer d.Follow("/")
	return d.MatchID()
}

func wantMatches(d *browser.Device, count int) {
	d.T.Helper()
	browser.Await[bool](d, `!!document.querySelector(".front:not([hidden])") && document.querySelectorAll(%q).length == %d`, ownMatches, count)
}

func paste(d *browser.Device, text string) {
	d.T.Helper()
	d.See("[name=code]")
	browser.Eval[string](d, `document.querySelector("[name=code]").value = %q`, text)
	d.Press("find")
}

func solveALesson(d *browser.Device) {
	d.T.Helper()
	d.Follow("/learn/football")
	d.Press("start")
	d.TapOnDesk(d.Advice())
	d.See(".note[data-tone=right]")
	d.Follow("/")
}

func TestProfilesShareADeviceAndOutliveItsStorage(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.BeforeLoading(loseStorage)
	foxes := invite(d)
	solveALesson(d)
	d.MakeProfile("fox", false)
	wantMatches(d, 1)
	d.MakeProfile("owl", true)
	wantMatches(d, 0)
	browser.Await[bool](d, `!document.querySelector(%q).textContent.includes(" 1/")`, "[data-game=football] "+browser.Button("learn"))
	owls := invite(d)
	check.Equal(t, "the owl's seat", strings.Contains(d.Site.Text(owls), `"name":"Owl","picture":"owl"`), true)

	// The fox's link, with a chat's full stop, opens the fox's seat.
	d.Visit("/m/" + foxes + ".")
	d.Read(".seat-row[data-seat=home]", "You")

	d.Follow("/")
	editProfile(d, "remove-profile") // Its question is asked once the server has everything.
	d.Press("cancel")
	d.Visit("/?lost")
	d.See(browser.Button("profiles") + " " + browser.Portrait("owl"))
	d.See(fmt.Sprintf("[href='/m/%s']", owls))
	switchTo(d, "fox")
	d.Read(browser.Button("learn"), " 1/")

	editProfile(d, "remove-profile")
	d.Press("confirm")
	d.See(browser.Button("profiles") + " " + browser.Portrait("owl"))
	browser.Await[bool](d, `JSON.parse(localStorage["playfield.profiles"]).dropped.length == 0`)
	d.Visit("/?lost")
	d.Press("profiles")
	d.See(browser.Button("add-person"))
	check.Equal(t, "the people after a removal", d.Count(browser.Button("person")), 1)
	check.Equal(t, "the removed profile's match", browser.Get[map[string]any](d.Site, foxes)["status"], any("waiting"))
}

func TestALinkJoinsBothWaysAndADeletionReachesBoth(t *testing.T) {
	first := browser.NewSite(t, 1).Open(browser.Phone, "/")
	first.MakeProfile("fox", false)
	invite(first)
	second := first.Site.Open(browser.Desktop, "/")
	invite(second)
	solveALesson(second)
	editProfile(second, "device")
	paste(first, "Here you are: "+second.URL+second.Link()+". Bye!")
	first.Tap("dialog " + browser.Portrait("fox"))
	first.Press("confirm")
	wantMatches(first, 2)
	second.Reload()
	wantMatches(second, 2)
	second.See(browser.Button("profiles") + " " + browser.Portrait("fox"))
	editProfile(second, "remove-profile")
	second.Press("cancel")
	first.Reload()
	first.Read(browser.Button("learn"), " 1/")

	first.CatchDownloads()
	editProfile(first, "export-profile")
	file := browser.Await[string](first, "globalThis.saved")
	first.Tap(".saved-file " + browser.Button("close"))
	var saved struct {
		Profiles []struct {
			Records map[string]string
			Ratings map[string]struct{ Rating int }
		}
	}
	browser.Must(t, json.Unmarshal([]byte(file), &saved))
	records := slices.Collect(maps.Values(saved.Profiles[0].Records))
	check.Equal(t, "the exported records", strings.Count(strings.Join(records, ""), `[Game "football"]`), 2)
	check.Equal(t, "the exported rating", saved.Profiles[0].Ratings["football"].Rating, 1200)

	second.Flaky.Store(true) // Its requests are refused from now on.
	first.Flaky.Store(true)
	editProfile(first, "delete-profile")
	first.Press("confirm")
	first.SeeNo(browser.Button("profiles") + " " + browser.Portrait("fox"))
	wantMatches(first, 0)
	second.Reload()
	second.SeeNo(browser.Button("profiles") + " " + browser.Portrait("fox"))
	wantMatches(second, 0)
	browser.Await[bool](second, `probe.items("").length == 0`)

	// The file begins a new profile with all that was the old one's own.
	first.Site.Serve(browser.WithEngine(t, "a"))
	first.Reload()
	first.ReadBackup(file, "The file is read.")
	first.See(browser.Button("profiles") + " " + browser.Portrait("fox"))
	first.Read(browser.Button("learn"), " 1/")
}

func TestAnAdoptedTokenIsJoinedOnlyOnRequest(t *testing.T) {
	host := browser.NewSite(t, 1).Open(browser.Phone, "/")
	invite(host)
	token := browser.Eval[string](host, `JSON.parse(localStorage["playfield.tokens"])[0]`)
	d := host.Site.Open(browser.Phone, "/")
	for _, c := range []struct {
		answer           string
		matches, players int
	}{{"forget-keys", 0, 1}, {"join-keys", 1, 2}} {
		own := browser.Await[string](d, `JSON.parse(localStorage["playfield.tokens"] ?? "[]")[0]`)
		browser.Eval[string](d, `localStorage["playfield.tokens"] = JSON.stringify([%q, %q])`, own, token)
		d.Reload()
		wantMatches(d, 1)
		d.Press("settings")
		d.Press(c.answer)
		d.Press("confirm")
		d.SeeNo("dialog")
		wantMatches(d, c.matches)
		person, err := identity.Find(t.Context(), d.Site.Config.Store, token)
		browser.Must(t, err)
		check.Equal(t, "the players after "+c.answer, len(person.Players), c.players)
	}
}

func TestWithoutStorageTheCookieKeepsASeatOrTheGuestIsWarned(t *testing.T) {
	host := browser.NewSite(t, 1).Open(browser.Phone, "/")
	id := invite(host)
	guest := host.Site.Open(browser.Phone, "/")
	guest.See(".front:not([hidden])")
	guest.BeforeLoading(`Storage.prototype.setItem = () => { throw new DOMException("denied", "SecurityError") };
		delete localStorage["playfield.tokens"];
		if (location.search) fetch = ((send) => (path, init) => send(path, {...init, credentials: "omit"}))(fetch)`)
	guest.Visit("/m/" + id + "?cookies=no")
	guest.Read(".lobby [role=alert]", "store nothing")

	guest.Visit("/m/" + id)
	guest.Press("join")
	guest.Read(".player[data-seat=away]", "You")
	check.Equal(t, "warnings", guest.Count(".fault"), 0)
	guest.Reload()
	guest.Read(".player[data-seat=away]", "You")
}

func TestADevicesMatchGoesToTheServerAsItsOwnProfiles(t *testing.T) {
	d := browser.Installed(t)
	d.MakeProfile("fox", false)
	d.MakeProfile("owl", true)
	d.GoOffline()
	d.StartShortMatch("football")
	id := d.MatchID()
	d.See(".player " + browser.Portrait("owl"))
	d.Follow("/")
	wantMatches(d, 1)
	switchTo(d, "fox")
	wantMatches(d, 0)

	d.Mend()
	d.Follow("/m/" + id)
	d.Use("more")
	d.Press("watch-link")
	d.Link()
	d.Visit("/")
	wantMatches(d, 0)
	switchTo(d, "owl")
	wantMatches(d, 1)
	check.Equal(t, "the picture on the server", strings.Contains(d.Site.Text(id), `"picture":"owl"`), true)
}
