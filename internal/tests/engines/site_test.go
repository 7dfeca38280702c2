//go:build linux

package engines

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/cryptotest"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

//go:embed probe.js
var probe string

// token is the browser's, so that it plays the matches that a test makes through the API.
const token = "the-token-of-the-tests-browser"

// testSite is a real server, whose pages also load the probe.
type testSite struct {
	url     string
	handler http.Handler
}

func newSite(t *testing.T) *testSite {
	t.Helper()
	cryptotest.SetGlobalRandom(t, 1)
	config := server.Config{Limits: server.DefaultLimits(), OpenTables: true, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	var err error
	config.Site, err = site.New(web.Files, site.Settings{OpenTables: true})
	must(t, err)
	config.Store, err = sqlstore.Open(t.Context(), t.TempDir()+"/playfield.db")
	must(t, err)
	config.Club = club.Open(config.Store, 0, config.Log)
	s := &testSite{handler: server.New(config)}
	front := httptest.NewServer(s)
	t.Cleanup(func() {
		front.CloseClientConnections()
		config.Close()
		front.Close()
		must(t, config.Store.Close())
	})
	s.url = front.URL
	return s
}

func (s *testSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == "/probe.js":
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		fmt.Fprintf(w, "localStorage['playfield.tokens'] ??= '[%q]';\n%s", token, probe)
	case strings.HasPrefix(r.Header.Get("Accept"), "text/html"):
		r.Header.Del("Accept-Encoding")
		page := httptest.NewRecorder()
		s.handler.ServeHTTP(page, r)
		maps.Copy(w.Header(), page.Header())
		w.Header().Del("Content-Length")
		w.WriteHeader(page.Code)
		_, _ = w.Write(bytes.Replace(page.Body.Bytes(), []byte("<title>"), []byte(`<script src="/probe.js"></script><title>`), 1))
	default:
		s.handler.ServeHTTP(w, r)
	}
}

// ask gets a path under /api/v1/matches, or posts the request to it.
func ask[T any](b tab, path string, request object) (reply T) {
	t, s := b.t, b.site
	t.Helper()
	method, body := http.MethodGet, []byte(nil)
	if request != nil {
		method = http.MethodPost
		body, _ = json.Marshal(request)
	}
	r := httptest.NewRequest(method, "http://localhost/api/v1/matches"+path, bytes.NewReader(body))
	r.Header.Set("Authorization", "Bearer "+token)
	r.Header.Set("Content-Type", "application/json")
	response := httptest.NewRecorder()
	s.handler.ServeHTTP(response, r)
	if response.Code >= http.StatusMultipleChoices {
		t.Fatalf("%s %s: %s", method, r.URL, response.Body)
	}
	must(t, json.Unmarshal(response.Body.Bytes(), &reply))
	return reply
}
