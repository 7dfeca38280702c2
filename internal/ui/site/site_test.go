package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/playfield/playfield/web"
)

func newSite(t *testing.T, settings Settings) *Site {
	t.Helper()
	s, err := New(web.Files, settings)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

var built = sync.OnceValues(func() (*Site, error) { return New(web.Files, Settings{FindMatch: findExample}) })

// usualSite is a copy of one site, since bundling is slow.
func usualSite(t *testing.T) *Site {
	t.Helper()
	s, err := built()
	if err != nil {
		t.Fatal(err)
	}
	return new(*s)
}

func get(s *Site, path, encoding string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", encoding)
	s.ServeHTTP(response, request)
	return response
}

func TestEveryPageIsTheOnePage(t *testing.T) {
	s := usualSite(t)
	for path, status := range map[string]int{
		"/": 200, "/new/football": 200, "/rules/aeroplane/": 200, "/m/k7m2xq9d": 200,
		"/m/": 404, "/src/main.ts": 404, "/assets/site-000000000000.js": 404,
	} {
		if response := get(s, path, ""); response.Code != status || !strings.Contains(response.Body.String(), "<title>Playfield</title>") {
			t.Errorf("%s: %d, want %d and the page", path, response.Code, status)
		}
	}
}

func TestThePageLoadsOnlyItsOwnAssetsWhichAreCachedAndCompressed(t *testing.T) {
	s := usualSite(t)
	links := regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllStringSubmatch(get(s, "/", "").Body.String(), -1)
	if len(links) != 7 {
		t.Fatalf("the page loads %q, want two icons, a manifest, a style sheet, messages and two scripts", links)
	}
	for _, link := range links {
		plain, packed := get(s, link[1], ""), get(s, link[1], "br, gzip")
		if plain.Code != http.StatusOK || !strings.Contains(plain.Header().Get("Cache-Control"), "immutable") {
			t.Errorf("%s: %d, %v", link[1], plain.Code, plain.Header())
		}
		if strings.HasSuffix(link[1], ".png") {
			continue
		}
		unpacker, err := gzip.NewReader(packed.Body)
		if err != nil {
			t.Fatal(err)
		}
		if unpacked, err := io.ReadAll(unpacker); err != nil || string(unpacked) != plain.Body.String() {
			t.Errorf("%s differs when compressed: %v", link[1], err)
		}
	}
}

func TestSettingsStayData(t *testing.T) {
	page := get(newSite(t, Settings{PublicURL: "http://x</script><b>"}), "/", "").Body.String()
	if strings.Contains(page, "<b>") || !strings.Contains(page, `"public_url":"http://x\u003c/script`) {
		t.Errorf("the page is %s", page)
	}
}

func TestAFaultInTheSourcesIsNamed(t *testing.T) {
	_, err := New(fstest.MapFS{"src/main.ts": {Data: []byte(`import "./gone";`)}}, Settings{})
	if err == nil || !strings.Contains(err.Error(), "src/gone.ts") {
		t.Errorf("got %v", err)
	}
}

func TestTheBaseIsFoundInTheAddressOfAnyPage(t *testing.T) {
	for page, want := range map[string]string{
		"": "", "/": "", "/m/k7m2xq9d": "", "/new/football/": "",
		"/games": "/games", "/games/": "/games", "/3b/games/t/k7m2xq9d/wall": "/3b/games",
	} {
		if got := BaseOf(page); got != want {
			t.Errorf("BaseOf(%q) = %q, want %q", page, got, want)
		}
	}
}
