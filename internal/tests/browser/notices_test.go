package browser

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/push"
)

// standInPushManager keeps the browser from its maker's push service. The test's server runs no sender.
const standInPushManager = `if (window.PushManager) {
	const subscription = () => localStorage.pushKey ? {
		endpoint: "https://push.example.com/device",
		options: {applicationServerKey: Uint8Array.fromBase64(localStorage.pushKey).buffer},
		toJSON() {
			const p256dh = localStorage.pushKey.replaceAll("+", "-").replaceAll("/", "_");
			return {endpoint: this.endpoint, keys: {p256dh, auth: "AAAAAAAAAAAAAAAAAAAAAA"}};
		},
		unsubscribe: async () => delete localStorage.pushKey,
	} : null;
	PushManager.prototype.getSubscription = async () => subscription();
	PushManager.prototype.subscribe = async ({applicationServerKey}) => {
		localStorage.pushKey = applicationServerKey.toBase64();
		return subscription();
	};
}`

func (d *device) permitNotices(setting cdpbrowser.PermissionSetting) {
	_, err := chromedp.CallBrowser(d.tab, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "notifications"}, Setting: setting,
		Origin: d.url, BrowserContextID: chromedp.FromContext(d.tab).BrowserContextID,
	})
	must(d.t, err)
}

func (d *device) deliver(messages ...push.Message) {
	registrations := chromedp.Events(d.tab, serviceworker.WorkerRegistrationUpdated)
	_, err := chromedp.Call(d.tab, serviceworker.Enable, cdp.Empty{})
	must(d.t, err)
	for found, err := range registrations {
		must(d.t, err)
		if len(found.Registrations) == 0 {
			continue
		}
		for _, m := range messages {
			data, _ := json.Marshal(m)
			_, err := chromedp.Call(d.tab, serviceworker.DeliverPushMessage, serviceworker.DeliverPushMessageParams{
				Origin: d.url, RegistrationID: found.Registrations[0].RegistrationID, Data: string(data),
			})
			must(d.t, err)
			d.awaitNotices(m.Title)
		}
		return
	}
}

func (d *device) awaitNotices(titles string) {
	d.t.Helper()
	await[bool](d, `(navigator.serviceWorker.getRegistration("/notices/").then((r) => r.getNotifications()).then((all) => { window.shown = all }),
		window.shown?.map((n) => n.title).join() === %q)`, titles)
}

// The site of this test has no engine.
func TestNoticesAreAskedForShownAndOpenedAsTheirProfile(t *testing.T) {
	s := newSite(t, 1)
	d := s.open(phone, "/")
	d.press("settings")
	d.read("[data-notices]", "HTTPS")

	d.url = strings.Replace(d.url, hostName, secureHostName, 1)
	d.beforeLoading(standInPushManager)
	d.permitNotices(cdpbrowser.PermissionSettingGranted)
	d.visit("/")
	d.makeProfile("fox", false)
	r := d.withRival()
	d.follow("/new/football?with=friends")
	d.press("start")
	d.press("notices-on")
	d.read(".toast", "Notices are on")

	id := r.ada.Act(t, r.begin("blue"), match.Action{Action: match.Draw}).ID
	due, err := s.config.Store.DueNotices(t.Context(), time.Now().Add(notice.Delay), 9)
	must(t, err)
	if len(due) != 1 || due[0].To.Language != "en" {
		t.Fatalf("the outbox has %+v", due)
	}
	d.follow("/")
	d.makeProfile("owl", true)
	d.deliver(push.Message{Title: "First", Match: id}, push.Message{Title: "Second", Match: id, Profile: due[0].To.Profile})
	// No tool can tap a notice, so this sends what the worker then would.
	eval[bool](d, `navigator.serviceWorker.dispatchEvent(new MessageEvent("message", {data: {open: shown[0].data}}))`)
	d.see(".match")
	check.Equal(t, "the address", eval[string](d, `location.pathname + location.search`), "/m/"+id)
	d.awaitNotices("")
	d.follow("/")
	d.see(button("profiles") + " " + portrait("fox"))

	d.press("settings")
	d.see("[name=notices][value=on]:checked")
	d.choose("notices", "off")
	await[bool](d, `!localStorage.pushKey`)
	d.permitNotices(cdpbrowser.PermissionSettingDenied)
	d.reload()
	d.press("settings")
	d.read("[data-notices]", "blocks notices")
}
