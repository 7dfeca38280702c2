package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
)

// ask sends a request with pairs of header and value.
func ask(s *Site, address string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	s.ServeHTTP(response, request)
	return response
}

func TestTheLanguageGoesByChoiceThenBrowserThenLink(t *testing.T) {
	s := usualSite(t)
	for _, c := range []struct{ picked, accepted, link, want string }{
		{"", "", "", "en"},
		{"", "pl-PL,pl;q=0.9,en;q=0.8", "", "pl"},
		{"", "en;q=0.5,ru", "", "ru"},
		{"", "de,zh-TW;q=0.7", "", "zh-Hans"},
		{"", "uk,be,kk,*", "", "en"},
		{"", "ru;q=0,;;=", "", "en"},
		{"", "", "ru", "ru"},
		{"", "en-GB", "ru", "en"},
		{"zh", "pl", "ru", "zh-Hans"},
		{"../en", "pl", "", "pl"},
	} {
		response := ask(s, "/?lang="+c.link, "Accept-Language", c.accepted, "Cookie", languageCookie+"="+c.picked)
		if !strings.Contains(response.Body.String(), `<html lang="`+c.want+`">`) {
			t.Errorf("%+v gives %.40q", c, response.Body)
		}
		if renewed := response.Header().Get("Set-Cookie") != ""; renewed != (c.picked == "zh") {
			t.Errorf("%+v: whether a cookie is set is %t", c, renewed)
		}
	}
}

var assetAddress = regexp.MustCompile(`(?:src|href)"?[=:]"(?:/assets/)?([^"]+)"`)

var staticImport = regexp.MustCompile(`(?:from|import)"\./([^"]+)"`)

// It counts every icon too, of which a browser takes one or two.
func TestTheFirstPageIsLightAndInOneLanguage(t *testing.T) {
	const limit = 150_000
	s := usualSite(t)
	for _, e := range s.editions {
		size := ask(s, "/", "Accept-Language", e.Code, "Accept-Encoding", "gzip").Body.Len()
		named := ask(s, "/", "Accept-Language", e.Code).Body.String() + ask(s, e.Manifest).Body.String()
		loaded := map[string]string{}
		for _, link := range assetAddress.FindAllStringSubmatch(named, -1) {
			if loaded[link[1]] == "" {
				size += get(s, "/assets/"+link[1], "gzip").Body.Len()
				loaded[link[1]] = get(s, "/assets/"+link[1], "").Body.String()
			}
		}
		for name, content := range loaded {
			for _, imported := range staticImport.FindAllStringSubmatch(content, -1) {
				if loaded[imported[1]] == "" {
					t.Errorf("%s imports %s, which the page does not name", name, imported[1])
				}
			}
		}
		t.Logf("%s: %d bytes in %d assets", e.Code, size, len(loaded))
		if size >= limit {
			t.Errorf("in %s the first page takes %d bytes, and the limit is %d", e.Code, size, limit)
		}
		for _, other := range s.editions {
			if has := strings.Contains(fmt.Sprint(loaded), other.Words.Text("site.needsScript")); has != (other.Code == e.Code) {
				t.Errorf("whether the page in %s loads the messages in %s is %t", e.Code, other.Code, has)
			}
		}
	}
}

func pictureSize(t *testing.T, s *Site, address string) string {
	t.Helper()
	picture, err := png.DecodeConfig(bytes.NewReader(ask(s, address).Body.Bytes()))
	if err != nil {
		t.Fatalf("%s: %v", address, err)
	}
	return fmt.Sprintf("%dx%d", picture.Width, picture.Height)
}

func TestTheManifestsIconsAreAsItSays(t *testing.T) {
	s := usualSite(t)
	var manifest struct {
		Icons []struct{ Src, Type, Sizes, Purpose string }
	}
	if err := json.Unmarshal(ask(s, s.editions[0].Manifest).Body.Bytes(), &manifest); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, icon := range manifest.Icons {
		if icon.Type == "image/png" {
			got = append(got, icon.Purpose, icon.Sizes, pictureSize(t, s, "/assets/"+icon.Src))
		}
	}
	if want := "any 192x192 192x192 maskable 512x512 512x512"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
