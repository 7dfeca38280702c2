package server

import (
	"net/http"
	"net/url"
	"strings"
)

// base is the path that the site is under, such as /games, or "".
func (s *server) base() string {
	if s.PublicURL == nil {
		return ""
	}
	return s.PublicURL.Path
}

// belowBase takes the base off a request's path, unless a proxy has done so.
func (s *server) belowBase(next http.Handler) http.Handler {
	base := s.base()
	if base == "" {
		return next
	}
	stripped := http.StripPrefix(base, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == base:
			// The service worker's scope begins at the slash.
			http.Redirect(w, r, (&url.URL{Path: base + "/", RawQuery: r.URL.RawQuery}).String(), http.StatusTemporaryRedirect)
		case strings.HasPrefix(r.URL.Path, base+"/"):
			stripped.ServeHTTP(w, r)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
