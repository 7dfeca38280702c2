package offline

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

// fetchUpdate returns the state in which the installing of the server's version ends.
func fetchUpdate(d *browser.Device) string {
	d.T.Helper()
	return browser.Resolve[string](d, `navigator.serviceWorker.ready.then((site) => site.update()).then((site) => new Promise((resolve) => {
		const worker = site.installing;
		if (!worker) resolve(site.waiting?.state ?? "redundant");
		else worker.onstatechange = () => resolve(worker.state);
	}))`)
}

// version has one letter from the page's script, and one from its messages.
func version(d *browser.Device) string { return browser.Await[string](d, "globalThis.version") }

func TestAnUpdateWaitsForTheEndOfTheMatchInEveryTab(t *testing.T) {
	d := browser.Installed(t)
	d.Reload()
	d.StartShortMatch("aeroplane")
	players := browser.Party{"blue": d}
	players.PlayUntil(browser.After(6))

	d.Site.Serve(browser.WithEngine(t, "b"))
	check.Equal(t, "the update", fetchUpdate(d), "installed")
	d.GoOffline()
	d.Reload()
	check.Equal(t, "the version after a reload", version(d), "aa")
	other := d.SecondTab()
	other.Press("home")
	other.See(browser.ReadyOffline)

	d.ToFront()
	id := players.PlayToEnd().ID
	check.Equal(t, "the version at the end", version(d), "aa")
	d.Press("home")
	browser.Await[bool](d, `globalThis.version == "bb"`)
	browser.Await[bool](other, `globalThis.version == "bb"`)
	d.Visit("/m/" + id)
	d.See(".result")
	check.Equal(t, "caches", browser.Resolve[int](d, "caches.keys().then((names) => names.length)"), 1)
}

func TestABrokenUpdateLeavesTheOldVersionWorking(t *testing.T) {
	d := browser.Installed(t)
	d.Reload()
	d.Flaky.Store(true)
	next := browser.WithEngine(t, "b")
	for name, damage := range map[string]func(http.ResponseWriter, []byte){
		"missing":   func(w http.ResponseWriter, _ []byte) { w.WriteHeader(http.StatusNotFound) },
		"cut short": func(w http.ResponseWriter, file []byte) { _, _ = w.Write(file[:len(file)/2]) },
	} {
		d.Site.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasPrefix(r.URL.Path, "/assets/site-") {
				next.ServeHTTP(w, r)
				return
			}
			whole := httptest.NewRecorder()
			next.ServeHTTP(whole, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
			w.Header().Set("Cache-Control", whole.Header().Get("Cache-Control"))
			damage(w, whole.Body.Bytes())
		}))
		check.Equal(t, "an update with a file "+name, fetchUpdate(d), "redundant")
		d.Reload()
		check.Equal(t, "version", version(d), "aa")
		d.See(browser.ReadyOffline)
	}

	d.Site.Serve(next)
	d.Eventually(`navigator.serviceWorker.ready.then((site) => site.update()).then((site) => site.waiting)`)
	d.Reload()
	browser.Await[bool](d, `globalThis.version == "bb"`)
}

func TestAFirstInstallThatFailsSaysSo(t *testing.T) {
	s, pages := browser.NewSite(t, 1), browser.WithEngine(t, "a")
	s.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/assets/zh-") {
			pages.ServeHTTP(w, r)
		}
	}))
	d := s.OpenAt(s.Connect(), browser.Phone, "/")
	d.Flaky.Store(true)
	d.See("[data-offline=failed]")
	s.Serve(pages)
	d.Reconnect()
	d.See(browser.ReadyOffline)
}

func TestABinaryWithoutTheEngineTakesTheInstalledSiteAway(t *testing.T) {
	d := browser.Installed(t)
	plain, err := browser.Bundle()
	browser.Must(t, err)
	d.Site.Serve(plain)
	// This page is not the old worker's. One that still loads through it can put off the change for long.
	d.Eventually(`navigator.serviceWorker.getRegistration().then((site) => site ? site.update().then(() => false, () => false) : true)`)
	d.Reload()
	browser.Await[bool](d, `!globalThis.version && !!document.querySelector(".front")`)
	d.SeeNo(browser.Button("offline"))
}
