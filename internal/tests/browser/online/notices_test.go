package online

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
	"github.com/playfield/playfield/internal/tests/browser"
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

func permitNotices(d *browser.Device, setting cdpbrowser.PermissionSetting) {
	_, err := chromedp.CallBrowser(d.Tab, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "notifications"}, Setting: setting,
		Origin: d.URL, BrowserContextID: chromedp.FromContext(d.Tab).BrowserContextID,
	})
	browser.Must(d.T, err)
}

func deliver(d *browser.Device, messages ...push.Message) {
	registrations := chromedp.Events(d.Tab, serviceworker.WorkerRegistrationUpdated)
	_, err := chromedp.Call(d.Tab, serviceworker.Enable, cdp.Empty{})
	browser.Must(d.T, err)
	for found, err := range registrations {
		browser.Must(d.T, err)
		if len(found.Registrations) == 0 {
			continue
		}
		for _, m := range messages {
			data, _ := json.Marshal(m)
			_, err := chromedp.Call(d.Tab, serviceworker.DeliverPushMessage, serviceworker.DeliverPushMessageParams{
				Origin: d.URL, RegistrationID: found.Registrations[0].RegistrationID, Data: string(data),
			})
			browser.Must(d.T, err)
			awaitNotices(d, m.Title)
		}
		return
	}
}

func awaitNotices(d *browser.Device, titles string) {
	d.T.Helper()
	browser.Await[bool](d, `(navigator.serviceWorker.getRegistration(%q).then((r) => r.getNotifications()).then((all) => { window.shown = all }),
		window.shown?.map((n) => n.title).join() === %q)`, d.URL+"/notices/", titles)
}

// The site of this test has no engine.
func TestNoticesAreAskedForShownAndOpenedAsTheirProfile(t *testing.T) {
	s := browser.NewSite(t, 1)
	d := s.Open(browser.Phone, "/")
	d.Press("settings")
	d.Read("[data-notices]", "HTTPS")

	d.URL = strings.Replace(d.URL, browser.HostName, browser.SecureHostName, 1)
	d.BeforeLoading(standInPushManager)
	permitNotices(d, cdpbrowser.PermissionSettingGranted)
	d.Visit("/")
	d.MakeProfile("fox", false)
	r := withRival(d)
	d.Follow("/new/football?with=friends")
	d.Press("start")
	d.Press("notices-on")
	d.Read(".toast", "Notices are on")

	id := r.ada.Act(t, r.begin("blue"), match.Action{Action: match.Draw}).ID
	due, err := s.Config.Store.DueNotices(t.Context(), time.Now().Add(notice.Delay), 9)
	browser.Must(t, err)
	if len(due) != 1 || due[0].To.Language != "en" {
		t.Fatalf("the outbox has %+v", due)
	}
	d.Follow("/")
	d.MakeProfile("owl", true)
	deliver(d, push.Message{Title: "First", Match: id}, push.Message{Title: "Second", Match: id, Profile: due[0].To.Profile})
	// No tool can tap a notice, so this sends what the worker then would.
	browser.Eval[bool](d, `navigator.serviceWorker.dispatchEvent(new MessageEvent("message", {data: {open: shown[0].data}}))`)
	d.See(".match")
	check.Equal(t, "the address", browser.Eval[string](d, `location.pathname + location.search`), "/m/"+id)
	awaitNotices(d, "")
	d.Follow("/")
	d.See(browser.Button("profiles") + " " + browser.Portrait("fox"))

	d.Press("settings")
	d.See("[name=notices][value=on]:checked")
	d.Choose("notices", "off")
	browser.Await[bool](d, `!localStorage.pushKey`)
	permitNotices(d, cdpbrowser.PermissionSettingDenied)
	d.Reload()
	d.Press("settings")
	d.Read("[data-notices]", "blocks notices")
}
