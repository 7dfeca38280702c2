package browser

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

// fetchUpdate returns the state in which the installing of the server's version ends.
func (d *device) fetchUpdate() string {
	d.t.Helper()
	return resolve[string](d, `navigator.serviceWorker.ready.then((site) => site.update()).then((site) => new Promise((resolve) => {
		const worker = site.installing;
		if (!worker) resolve(site.waiting?.state ?? "redundant");
		else worker.onstatechange = () => resolve(worker.state);
	}))`)
}

// version has one letter from the page's script, and one from its messages.
func (d *device) version() string { return await[string](d, "globalThis.version") }

func TestAnUpdateWaitsForTheEndOfTheMatchInEveryTab(t *testing.T) {
	d := installed(t)
	d.reload()
	d.startShortMatch("aeroplane")
	players := party{"blue": d}
	players.playUntil(after(6))

	d.site.serve(withEngine(t, "b"))
	check.Equal(t, "the update", d.fetchUpdate(), "installed")
	d.goOffline()
	d.reload()
	check.Equal(t, "the version after a reload", d.version(), "aa")
	other := d.secondTab()
	other.flaky.Store(true)
	other.press("home")
	other.see(readyOffline)

	d.toFront()
	id := players.playToEnd().ID
	check.Equal(t, "the version at the end", d.version(), "aa")
	d.press("home")
	await[bool](d, `globalThis.version == "bb"`)
	await[bool](other, `globalThis.version == "bb"`)
	d.visit("/m/" + id)
	d.see(".result")
	check.Equal(t, "caches", resolve[int](d, "caches.keys().then((names) => names.length)"), 1)
}

func TestABrokenUpdateLeavesTheOldVersionWorking(t *testing.T) {
	d := installed(t)
	d.reload()
	d.flaky.Store(true)
	next := withEngine(t, "b")
	for name, damage := range map[string]func(http.ResponseWriter, []byte){
		"missing":   func(w http.ResponseWriter, _ []byte) { w.WriteHeader(http.StatusNotFound) },
		"cut short": func(w http.ResponseWriter, file []byte) { _, _ = w.Write(file[:len(file)/2]) },
	} {
		d.site.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasPrefix(r.URL.Path, "/assets/site-") {
				next.ServeHTTP(w, r)
				return
			}
			whole := httptest.NewRecorder()
			next.ServeHTTP(whole, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
			w.Header().Set("Cache-Control", whole.Header().Get("Cache-Control"))
			damage(w, whole.Body.Bytes())
		}))
		check.Equal(t, "an update with a file "+name, d.fetchUpdate(), "redundant")
		d.reload()
		check.Equal(t, "version", d.version(), "aa")
		d.see(readyOffline)
	}

	d.site.serve(next)
	d.eventually(`navigator.serviceWorker.ready.then((site) => site.update()).then((site) => site.waiting)`)
	d.reload()
	await[bool](d, `globalThis.version == "bb"`)
}

func TestAFirstInstallThatFailsSaysSo(t *testing.T) {
	s, pages := newSite(t, 1), withEngine(t, "a")
	s.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/assets/zh-") {
			pages.ServeHTTP(w, r)
		}
	}))
	d := s.openAt(s.connect(), phone, "/")
	d.flaky.Store(true)
	d.see("[data-offline=failed]")
	s.serve(pages)
	d.reconnect()
	d.see(readyOffline)
}

func TestABinaryWithoutTheEngineTakesTheInstalledSiteAway(t *testing.T) {
	d := installed(t)
	plain, err := bundle()
	must(t, err)
	d.site.serve(plain)
	d.reload()
	await[bool](d, `!globalThis.version && !!document.querySelector(".front")`)
	d.seeNo(button("offline"))
}
