package browser

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/tests/check"
)

const ownMatches = "[data-list=mine] a[href^='/m/']"

// loseStorage does what Safari does after a week without a visit, before a page with this query loads.
const loseStorage = `if (location.search == "?lost")
	for (const area of [localStorage, sessionStorage])
		for (const key of Object.keys(area)) if (/^playfield\.(?!preferences)/.test(key)) delete area[key]`

func portrait(name string) string { return fmt.Sprintf("[data-picture=%s]", name) }

// makeProfile makes the device's first profile, or with add one more.
func (d *device) makeProfile(picture string, add bool) {
	d.t.Helper()
	d.press("profiles")
	if add {
		d.press("add-person")
	}
	d.tap("dialog " + portrait(picture))
	d.see(button("profiles") + " " + portrait(picture))
}

func (d *device) switchTo(picture string) {
	d.t.Helper()
	d.press("profiles")
	d.tap("dialog " + portrait(picture))
	d.see(button("profiles") + " " + portrait(picture))
}

func (d *device) editProfile(tool string) {
	d.t.Helper()
	d.press("profiles")
	d.press("edit-profile")
	d.press(tool)
}

// invite leaves a match that waits for a guest, and returns its id.
func (d *device) invite() string {
	d.t.Helper()
	d.follow("/new/football?with=friends")
	d.start()
	defer d.follow("/")
	return d.matchID()
}

func (d *device) wantMatches(count int) {
	d.t.Helper()
	await[bool](d, `!!document.querySelector(".front:not([hidden])") && document.querySelectorAll(%q).length == %d`, ownMatches, count)
}

func (d *device) paste(text string) {
	d.t.Helper()
	d.see("[name=code]")
	eval[string](d, `document.querySelector("[name=code]").value = %q`, text)
	d.press("find")
}

func (d *device) solveALesson() {
	d.t.Helper()
	d.follow("/learn/football")
	d.press("start")
	d.tapOnDesk(d.advice())
	d.see(".note[data-tone=right]")
	d.follow("/")
}

func TestProfilesShareADeviceAndOutliveItsStorage(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.beforeLoading(loseStorage)
	foxes := d.invite()
	d.solveALesson()
	d.makeProfile("fox", false)
	d.wantMatches(1)
	d.makeProfile("owl", true)
	d.wantMatches(0)
	await[bool](d, `!document.querySelector(%q).textContent.includes(" 1/")`, "[data-game=football] "+button("learn"))
	owls := d.invite()
	check.Equal(t, "the owl's seat", strings.Contains(d.site.text(owls), `"name":"Owl","picture":"owl"`), true)

	// The fox's link, with a chat's full stop, opens the fox's seat.
	d.visit("/m/" + foxes + ".")
	d.read(".seat-row[data-seat=home]", "You")

	d.follow("/")
	d.editProfile("remove-profile") // Its question is asked once the server has everything.
	d.press("cancel")
	d.visit("/?lost")
	d.see(button("profiles") + " " + portrait("owl"))
	d.see(fmt.Sprintf("[href='/m/%s']", owls))
	d.switchTo("fox")
	d.read(button("learn"), " 1/")

	d.editProfile("remove-profile")
	d.press("confirm")
	d.see(button("profiles") + " " + portrait("owl"))
	await[bool](d, `JSON.parse(localStorage["playfield.profiles"]).dropped.length == 0`)
	d.visit("/?lost")
	d.press("profiles")
	d.see(button("add-person"))
	check.Equal(t, "the people after a removal", d.count(button("person")), 1)
	check.Equal(t, "the removed profile's match", get[map[string]any](d.site, foxes)["status"], any("waiting"))
}

func TestALinkJoinsBothWaysAndADeletionReachesBoth(t *testing.T) {
	first := newSite(t, 1).open(phone, "/")
	first.makeProfile("fox", false)
	first.invite()
	second := first.site.open(desktop, "/")
	second.invite()
	second.solveALesson()
	second.editProfile("device")
	first.paste("Here you are: " + second.url + second.link() + ". Bye!")
	first.tap("dialog " + portrait("fox"))
	first.press("confirm")
	first.wantMatches(2)
	second.reload()
	second.wantMatches(2)
	second.see(button("profiles") + " " + portrait("fox"))
	second.editProfile("remove-profile")
	second.press("cancel")
	first.reload()
	first.read(button("learn"), " 1/")

	first.catchDownloads()
	first.editProfile("export-profile")
	file := await[string](first, "globalThis.saved")
	first.tap(".saved-file " + button("close"))
	var saved struct {
		Profiles []struct {
			Records map[string]string
			Ratings map[string]struct{ Rating int }
		}
	}
	must(t, json.Unmarshal([]byte(file), &saved))
	records := slices.Collect(maps.Values(saved.Profiles[0].Records))
	check.Equal(t, "the exported records", strings.Count(strings.Join(records, ""), `[Game "football"]`), 2)
	check.Equal(t, "the exported rating", saved.Profiles[0].Ratings["football"].Rating, 1200)

	second.flaky.Store(true) // Its requests are refused from now on.
	first.flaky.Store(true)
	first.editProfile("delete-profile")
	first.press("confirm")
	first.seeNo(button("profiles") + " " + portrait("fox"))
	first.wantMatches(0)
	second.reload()
	second.seeNo(button("profiles") + " " + portrait("fox"))
	second.wantMatches(0)
	await[bool](second, `probe.items("").length == 0`)

	// The file begins a new profile with all that was the old one's own.
	first.site.serve(withEngine(t, "a"))
	first.reload()
	first.readBackup(file, "The file is read.")
	first.see(button("profiles") + " " + portrait("fox"))
	first.read(button("learn"), " 1/")
}

func TestAnAdoptedTokenIsJoinedOnlyOnRequest(t *testing.T) {
	host := newSite(t, 1).open(phone, "/")
	host.invite()
	token := eval[string](host, `JSON.parse(localStorage["playfield.tokens"])[0]`)
	d := host.site.open(phone, "/")
	for _, c := range []struct {
		answer           string
		matches, players int
	}{{"forget-keys", 0, 1}, {"join-keys", 1, 2}} {
		own := await[string](d, `JSON.parse(localStorage["playfield.tokens"] ?? "[]")[0]`)
		eval[string](d, `localStorage["playfield.tokens"] = JSON.stringify([%q, %q])`, own, token)
		d.reload()
		d.wantMatches(1)
		d.press("settings")
		d.press(c.answer)
		d.press("confirm")
		d.seeNo("dialog")
		d.wantMatches(c.matches)
		person, err := identity.Find(t.Context(), d.site.config.Store, token)
		must(t, err)
		check.Equal(t, "the players after "+c.answer, len(person.Players), c.players)
	}
}

func TestWithoutStorageTheCookieKeepsASeatOrTheGuestIsWarned(t *testing.T) {
	host := newSite(t, 1).open(phone, "/")
	id := host.invite()
	guest := host.site.open(phone, "/")
	guest.see(".front:not([hidden])")
	guest.beforeLoading(`Storage.prototype.setItem = () => { throw new DOMException("denied", "SecurityError") };
		delete localStorage["playfield.tokens"];
		if (location.search) fetch = ((send) => (path, init) => send(path, {...init, credentials: "omit"}))(fetch)`)
	guest.visit("/m/" + id + "?cookies=no")
	guest.read(".lobby [role=alert]", "store nothing")

	guest.visit("/m/" + id)
	guest.press("join")
	guest.read(".player[data-seat=away]", "You")
	check.Equal(t, "warnings", guest.count(".fault"), 0)
	guest.reload()
	guest.read(".player[data-seat=away]", "You")
}

func TestADevicesMatchGoesToTheServerAsItsOwnProfiles(t *testing.T) {
	d := installed(t)
	d.makeProfile("fox", false)
	d.makeProfile("owl", true)
	d.goOffline()
	d.startShortMatch("football")
	id := d.matchID()
	d.see(".player " + portrait("owl"))
	d.follow("/")
	d.wantMatches(1)
	d.switchTo("fox")
	d.wantMatches(0)

	d.mend()
	d.follow("/m/" + id)
	d.use("more")
	d.press("watch-link")
	d.link()
	d.visit("/")
	d.wantMatches(0)
	d.switchTo("owl")
	d.wantMatches(1)
	check.Equal(t, "the picture on the server", strings.Contains(d.site.text(id), `"picture":"owl"`), true)
}
