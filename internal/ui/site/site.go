// Package site bundles the web sources at start-up and serves the pages.
package site

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"os"
	"regexp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tools/wasm"
)

// Settings is what every page is told about its server.
type Settings struct {
	// PublicURL is the address for invitations, or "" for the page's own.
	PublicURL string `json:"public_url"`
	// Base is the path that the site is under, such as /games, or "". Requests come without it.
	Base        string `json:"base"`
	OpenTables  bool   `json:"open_tables"`
	OutsideBots bool   `json:"outside_bots"`
	// Password is set if new matches need one.
	Password bool `json:"password"`
	// Private is set if only this machine can reach the server.
	Private bool `json:"private"`
	// FindMatch serves the preview of a match's link. Without it, that looks like any other.
	FindMatch func(ctx context.Context, id string) (table.View, error) `json:"-"`
	// Engine is the folder that package wasm builds, or nil. With it, pages can play without the server.
	Engine fs.FS `json:"-"`
}

// host is what delivers the site.
type host string

const (
	server     host = "server"
	staticHost host = "static"
	singleFile host = "file"
)

// Site is the one page that draws all others, and its assets.
type Site struct {
	host     host
	settings Settings
	page     string
	// server is the settings with all else that the script is told.
	server json.RawMessage
	// editions has one for each language, English first.
	editions []edition
	// assets is by address, and addresses by the name of the source.
	assets        map[string]asset
	addresses     map[string]string
	serviceWorker asset
	noticeWorker  asset
}

// pages are the paths that the script draws.
var pages = regexp.MustCompile(`^/((new|rules|print|m|study|review|progress)/[^/]+|(learn|puzzles|t)(/[^/]+){1,2}|anyone|review|history|progress|pitch)?/?$`)

// BaseOf returns the path that a site is under, given the path of any of its pages.
func BaseOf(page string) string {
	for i, letter := range page {
		if letter == '/' && pages.MatchString(page[i:]) {
			return page[:i]
		}
	}
	return page
}

// noticeWorkerName never changes, since browsers look there for a new version.
const noticeWorkerName = "notice-worker.js"

// New builds the site from its sources.
func New(sources fs.FS, settings Settings) (*Site, error) { return build(sources, settings, server) }

func build(sources fs.FS, settings Settings, on host) (*Site, error) {
	s := &Site{host: on, settings: settings, assets: map[string]asset{}, addresses: map[string]string{}}
	bundled, err := bundle(sources, on != singleFile)
	if err != nil {
		return nil, fmt.Errorf("bundling the site: %w", err)
	}
	for _, name := range []string{"site.js", "site.css", "boot.js"} {
		s.add(name, bundled[name])
	}
	if err := s.addChunks(bundled); err != nil {
		return nil, err
	}
	if err := s.addEngine(bundled["worker.js"]); err != nil {
		return nil, err
	}
	if err := s.addPictures(sources); err != nil {
		return nil, err
	}
	if err := s.addEditions(sources); err != nil {
		return nil, err
	}
	infos := map[string]game.Info{}
	for _, g := range games.All() {
		infos[g.Info().Name] = g.Info()
	}
	s.server, err = json.Marshal(struct {
		Settings
		Host      host                 `json:"host"`
		Script    string               `json:"script"`
		Extras    string               `json:"extras"`
		Engine    string               `json:"engine,omitempty"`
		Worker    string               `json:"worker,omitempty"`
		Games     map[string]game.Info `json:"games"`
		Languages []edition            `json:"languages"`
	}{settings, on, s.addresses["site.js"], s.addresses[extrasChunk], s.addresses[wasm.Module], s.addresses["worker.js"], infos, s.editions})
	if err != nil {
		return nil, err
	}
	page, err := fs.ReadFile(sources, "index.html")
	if err != nil {
		return nil, err
	}
	s.page = string(page)
	if on == singleFile {
		return s, nil
	}
	s.noticeWorker = newAsset(".js", fmt.Appendf(nil, "const icon=%q;\n%s", s.addresses["icon-192.png"], bundled[noticeWorkerName]))
	return s, s.addServiceWorker(bundled["service-worker.js"])
}

// root begins every address. A static host may have the site under any path.
func (s *Site) root() string {
	if s.host == server {
		return s.settings.Base + "/"
	}
	return ""
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	file, isAsset := s.assets[s.settings.Base+r.URL.Path]
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
	case isAsset:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		file.send(w, r, http.StatusOK)
	case r.URL.Path == "/"+serviceWorkerName:
		s.serviceWorker.send(w, r, http.StatusOK)
	case r.URL.Path == "/"+noticeWorkerName:
		s.noticeWorker.send(w, r, http.StatusOK)
	case pages.MatchString(r.URL.Path):
		s.sendPage(w, r, http.StatusOK)
	default:
		s.sendPage(w, r, http.StatusNotFound)
	}
}

func (s *Site) sendPage(w http.ResponseWriter, r *http.Request, status int) {
	e := s.chooseEdition(w, r)
	newAsset(".html", s.fillPage(e, s.previewOf(r, e), false)).send(w, r, status)
}

// shell is the page for all languages and paths, as it is cached or exported. Its script picks the language.
func (s *Site) shell() []byte {
	english := s.editions[0]
	return s.fillPage(english, preview{Title: english.Words.Text("site.name"), Description: english.Words.Text("site.tagline")}, true)
}

// fillPage fills the page by hand: with html/template, the linker would keep 3 MB of methods that nothing calls.
func (s *Site) fillPage(e edition, p preview, shell bool) []byte {
	texts := map[string]string{
		"language": e.Tag, "name": e.Words.Text("site.name"), "needsScript": e.Words.Text("site.needsScript"),
		"title": p.Title, "description": p.Description, "picture": p.Picture,
	}
	const script = `<script defer src="%s"></script>`
	links := fmt.Sprintf(`<link rel="manifest" href="%s">`+script+`<script type="module" src="%s"></script><link rel="modulepreload" href="%s">`,
		e.Manifest, e.Messages, s.addresses["site.js"], s.addresses[sharedChunk])
	if shell {
		links = fmt.Sprintf(script, s.addresses["boot.js"])
	}
	return []byte(os.Expand(s.page, func(name string) string {
		switch name {
		case "server":
			return string(s.server) // Go's JSON has no < that could end its script element.
		case "links":
			return links
		}
		return html.EscapeString(cmp.Or(texts[name], s.addresses[name]))
	}))
}
