package browser

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

func TestAPageWhoseScriptIsGoneLoadsTheSiteAgain(t *testing.T) {
	s := newSite(t, 1)
	pages, err := bundle()
	must(t, err)
	var loads atomic.Int32
	s.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/pitch" {
			loads.Add(1)
		}
		if strings.HasPrefix(r.URL.Path, "/assets/extras-") && loads.Load() == 0 {
			http.NotFound(w, r)
			return
		}
		pages.ServeHTTP(w, r)
	}))
	d := s.open(phone, "/")
	d.flaky.Store(true)
	d.see(".front:not([hidden])")
	d.follow("/pitch")
	d.see(".pitch-editor")
}
