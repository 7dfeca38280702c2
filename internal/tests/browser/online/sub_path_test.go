package online

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"

	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

const base = "/school/games"

// underPath puts a site behind a reverse proxy, at which any request outside the site's path fails the test.
func underPath(t *testing.T, s *browser.Site) *httptest.Server {
	behind := httptest.NewServer(s)
	t.Cleanup(behind.Close)
	target, err := url.Parse(behind.URL)
	browser.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path+"/", base+"/") {
			t.Errorf("a request for %s", r.URL)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	s.Config.PublicURL, err = url.Parse(strings.Replace(front.URL, "127.0.0.1", browser.SecureHostName, 1) + base)
	browser.Must(t, err)
	pages, err := site.New(web.Files, site.Settings{Engine: browser.Engine(t), PublicURL: s.Config.PublicURL.String(), Base: base})
	browser.Must(t, err)
	s.Serve(pages)
	return front
}

func TestASiteWorksUnderAPath(t *testing.T) {
	s := browser.NewSite(t, 1)
	front, address := underPath(t, s), s.Config.PublicURL.String()
	open := func(path string) *browser.Device {
		d := s.OpenAt(&browser.Network{URL: address}, browser.Phone, path)
		d.KeepsMatches = false
		return d
	}
	host := open("")
	host.See(browser.ReadyOffline)
	check.Equal(t, "the front page", host.Path(), base+"/")
	check.Equal(t, "the app's start", browser.Resolve[string](host, `(async ({href}) =>
		new URL((await (await fetch(href)).json()).start_url, href).href)(document.querySelector("link[rel=manifest]"))`), address+"/")
	host.BeforeLoading(standInPushManager + `
		window.WebSocket = class extends WebSocket {
			constructor(url) { super(url); this.addEventListener("message", () => { window.heard = true }) }
		}`)
	permitNotices(host, cdpbrowser.PermissionSettingGranted)
	host.MakeProfile("fox", false)

	host.Visit("/new/football?with=friends")
	host.Start("first", "first=home")
	host.Press("notices-on")
	host.Read(".toast", "Notices are on")
	check.Equal(t, "the workers' scopes", browser.Resolve[[]string](host,
		`navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope).sort())`), []string{address + "/", address + "/notices/"})
	link, inSite := strings.CutPrefix(host.Link(), base)
	if !inSite {
		t.Fatalf("the invitation is %s", link)
	}
	guest := open(link)
	check.Equal(t, "the preview's picture", strings.HasPrefix(
		browser.Eval[string](guest, `document.querySelector("[property='og:image']").content`), address+"/assets/"), true)
	guest.Sit("Kim", "away")
	browser.Party{"home": host, "away": guest}.PlayUntil(browser.After(4))
	browser.Await[bool](host, `window.heard`)

	// A link within the site, to a page of the second script.
	guest.Press("home")
	guest.Press("tournament")
	check.Equal(t, "a link's page", guest.Path(), base+"/t/new")
	guest.Organise()
	check.Equal(t, "a tournament's link", strings.HasPrefix(guest.Link(), base+"/t/"), true)

	browser.Eval[bool](host, `delete localStorage["playfield.tokens"] && delete localStorage["playfield.profiles"]`)
	host.Visit("/")
	host.See(browser.Button("profiles") + " " + browser.Portrait("fox")) // From the cookie.

	host.Flaky.Store(true)
	guest.Flaky.Store(true)
	browser.Must(t, front.Config.Close())
	host.Visit("/new/aeroplane")
	host.Start()
	check.Equal(t, "a match without the server", strings.HasPrefix(host.Path(), base+"/m/"), true)
}
