package offline

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestAPageWhoseScriptIsGoneLoadsTheSiteAgain(t *testing.T) {
	s := browser.NewSite(t, 1)
	pages, err := browser.Bundle()
	browser.Must(t, err)
	var loads atomic.Int32
	s.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/pitch" {
			loads.Add(1)
		}
		if strings.HasPrefix(r.URL.Path, "/assets/extras-") && loads.Load() == 0 {
			http.NotFound(w, r)
			return
		}
		pages.ServeHTTP(w, r)
	}))
	d := s.Open(browser.Phone, "/")
	d.Flaky.Store(true)
	d.See(".front:not([hidden])")
	d.Follow("/pitch")
	d.See(".pitch-editor")
}
