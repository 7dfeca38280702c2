package server

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestUnderAPathEveryAddressHasIt(t *testing.T) {
	f := serve(t, func(c *Config) { c.PublicURL = &url.URL{Scheme: "https", Host: "school.test", Path: "/games"} })
	for route, body := range map[string]string{"/api/v1/matches": openTable, "/api/v1/tournaments": `{"game":"football","minutes":30}`} {
		made := f.ada.Send(f, "POST /games"+route, body).Header.Get("Location")
		stripped, hasBase := strings.CutPrefix(made, "/games")
		f.want(made+" has the path", hasBase, true)
		f.want(made, f.ada.Send(f, "GET "+made, nil).Status, http.StatusOK)
		f.want(stripped, f.ada.Send(f, "GET "+stripped, nil).Status, http.StatusOK)
	}
	f.want("OpenAPI has the path", strings.Contains(f.ada.Send(f, "GET /games/api/v1/openapi.json", nil).Body, `"servers":[{"url":"/games"}]`), true)

	// The host's other pages must not be sent the tokens.
	_, cookie := f.keys("https://school.test", "", Keys{Profiles: [][]string{{adaToken}}})
	f.want("the cookie", []any{cookie.Name, cookie.Path, cookie.Secure}, []any{"__Secure-playfield.keys", "/games/site/keys", true})
}
