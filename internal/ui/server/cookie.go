package server

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/club/identity"
)

// The cookie is a copy of a device's tokens, which outlasts the storage that scripts
// write. Only this route reads it, so no request acts by it, and the guard keeps
// foreign pages from the route.
const (
	keysPath = "/site/keys"
	// cookieVersion begins the cookie's value.
	cookieVersion = "1"
	// cookieSeconds is 400 days, the most that browsers grant.
	cookieSeconds = 400 * 24 * 60 * 60
	// maxCookie leaves room for the name within a browser's 4096 bytes.
	maxCookie = 4000
)

// Keys are the tokens of a device.
type Keys struct {
	// Profiles has each profile's own token, followed by any that it has adopted.
	Profiles [][]string `json:"profiles"`
	// Dropped, in a request, are the own tokens of the profiles that the cookie is to lose.
	Dropped []string `json:"dropped,omitempty"`
	// Found, in an answer, says that the request came with the cookie.
	Found bool `json:"found,omitempty"`
}

// serveKeys adds a device's tokens to those of its cookie, renews that, and answers with them all.
func (s *server) serveKeys(w http.ResponseWriter, r *http.Request) {
	var sent Keys
	if err := json.NewDecoder(r.Body).Decode(&sent); err != nil || slices.ContainsFunc(sent.Profiles, malformed) {
		writeProblem(w, newProblem(http.StatusBadRequest, "bad-request", "the body is not a list of profiles with their tokens"))
		return
	}
	cookie, all := cookieFor(r, s.base()), sent.Profiles
	old, err := r.Cookie(cookie.Name)
	if err == nil {
		all = append(all, readCookie(old.Value)...)
	}
	kept := Keys{Profiles: [][]string{}, Found: err == nil}
	seen := map[string]bool{}
	for _, tokens := range all {
		value := cookie.Value + "." + strings.Join(tokens, "~")
		if !seen[tokens[0]] && len(value) <= maxCookie && !slices.Contains(sent.Dropped, tokens[0]) {
			seen[tokens[0]], cookie.Value, kept.Profiles = true, value, append(kept.Profiles, tokens)
		}
	}
	// A page that only asks must not overwrite what another tab has just stored.
	if len(all)+len(sent.Dropped) > 0 {
		http.SetCookie(w, cookie)
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(kept)
}

func malformed(tokens []string) bool {
	return len(tokens) == 0 || slices.ContainsFunc(tokens, func(token string) bool { return !identity.IsToken(token) })
}

func readCookie(value string) (profiles [][]string) {
	list, known := strings.CutPrefix(value, cookieVersion+".")
	for entry := range strings.SplitSeq(list, ".") {
		if tokens := strings.Split(entry, "~"); known && !malformed(tokens) {
			profiles = append(profiles, tokens)
		}
	}
	return profiles
}

// cookieFor returns a cookie with no tokens yet. The page's origin tells whether a proxy has added HTTPS.
func cookieFor(r *http.Request, base string) *http.Cookie {
	cookie := &http.Cookie{
		Name: "playfield.keys", Value: cookieVersion, Path: base + keysPath,
		MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteStrictMode,
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil {
		origin = new(url.URL)
	}
	// Browsers share cookies between the ports of a host.
	if port := origin.Port(); port != "" {
		cookie.Name += "." + port
	}
	cookie.Secure = r.TLS != nil || origin.Scheme == "https"
	switch {
	case cookie.Secure && base == "":
		// With this prefix, a neighbouring subdomain cannot plant its own tokens.
		cookie.Name, cookie.Path = "__Host-"+cookie.Name, "/"
	case cookie.Secure:
		// That prefix would send the tokens to the host's other pages too.
		cookie.Name = "__Secure-" + cookie.Name
	}
	return cookie
}
