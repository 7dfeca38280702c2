// Package site bundles the web sources at start-up and serves the pages.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"regexp"
	"strings"

	"github.com/playfield/playfield/internal/game"
)

// Settings is what every page is told about its server.
type Settings struct {
	// PublicURL is the address for invitations, or "" for the page's own.
	PublicURL  string `json:"public_url"`
	OpenTables bool   `json:"open_tables"`
	// Private is set if only this machine can reach the server.
	Private bool `json:"private"`
}

// Site is the one page that draws all others, and its assets.
type Site struct {
	page   asset
	assets map[string]asset
}

type asset struct {
	contentType    string
	plain, gzipped []byte
}

// pages are the paths that the script draws.
var pages = regexp.MustCompile(`^/((new|rules|m|study|review)/[^/]+|(learn|puzzles)(/[^/]+){1,2}|review|history|pitch)?/?$`)

// New builds the site from its sources.
func New(sources fs.FS, settings Settings) (*Site, error) {
	bundled, err := bundle(sources)
	if err != nil {
		return nil, fmt.Errorf("bundling the site: %w", err)
	}
	icon, err := fs.ReadFile(sources, "icon.svg")
	if err != nil {
		return nil, err
	}
	catalogue, err := fs.ReadFile(sources, "locales/en/site.json")
	if err != nil {
		return nil, err
	}
	var text map[string]any
	if err := json.Unmarshal(catalogue, &text); err != nil {
		return nil, err
	}
	page, err := template.ParseFS(sources, "index.html")
	if err != nil {
		return nil, err
	}

	s := &Site{assets: map[string]asset{}}
	var html bytes.Buffer
	err = page.Execute(&html, map[string]any{
		"Script": s.add("site", ".js", "text/javascript; charset=utf-8", bundled[".js"]),
		"Style":  s.add("site", ".css", "text/css; charset=utf-8", bundled[".css"]),
		"Icon":   s.add("icon", ".svg", "image/svg+xml", icon),
		"Text":   text,
		"Server": withGames(settings),
	})
	s.page = newAsset("text/html; charset=utf-8", html.Bytes())
	return s, err
}

func withGames(settings Settings) any {
	games := map[string]game.Info{}
	for _, g := range game.All() {
		games[g.Info().Name] = g.Info()
	}
	return struct {
		Settings
		Games map[string]game.Info `json:"games"`
	}{settings, games}
}

// add names an asset by its content, so that it can be cached for ever.
func (s *Site) add(name, extension, contentType string, content []byte) (path string) {
	path = fmt.Sprintf("/assets/%s-%.6x%s", name, sha256.Sum256(content), extension)
	s.assets[path] = newAsset(contentType, content)
	return path
}

func newAsset(contentType string, content []byte) asset {
	var gzipped bytes.Buffer
	compressor := gzip.NewWriter(&gzipped)
	_, _ = compressor.Write(content) // A buffer takes any write.
	_ = compressor.Close()
	return asset{contentType, content, gzipped.Bytes()}
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	status := http.StatusOK
	file, isAsset := s.assets[r.URL.Path]
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	case isAsset:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	case pages.MatchString(r.URL.Path):
		file = s.page
	default:
		file, status = s.page, http.StatusNotFound
	}
	w.Header().Set("Content-Type", file.contentType)
	w.Header().Set("Vary", "Accept-Encoding")
	body := file.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		body = file.gzipped
	}
	w.WriteHeader(status)
	_, _ = w.Write(body)
}
