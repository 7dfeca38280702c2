package site

import (
	"encoding/json"
	"io/fs"
	"net/http"
	"path"
	"slices"

	"golang.org/x/text/language"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/ui/words"
)

// languageCookie holds the language that somebody picked. The script sets it.
const languageCookie = "playfield.language"

// edition is the site in one language.
type edition struct {
	// Code names the folder with its messages.
	Code string `json:"code"`
	Tag  string `json:"tag"`
	Name string `json:"name"`

	Words *words.Catalogue `json:"-"`
	// Messages, Extras and Manifest are addresses. Extras has the messages that only the extra pages use.
	Messages string `json:"messages"`
	Extras   string `json:"extras,omitempty"`
	Manifest string `json:"manifest,omitempty"`
}

func (s *Site) addEditions(sources fs.FS) error {
	onlyInExtras := s.onlyInExtras()
	for _, code := range words.Languages() {
		catalogue, err := words.For(code)
		if err != nil {
			return err
		}
		// English fills the gaps of a translation that is under way.
		messages, err := pageMessages(sources, "en", code)
		if err != nil {
			return err
		}
		e := edition{Code: code, Tag: catalogue.Text("language.tag"), Name: catalogue.Text("language.name")}
		e.Words = catalogue.Only(serverMessages()...)
		if s.host != singleFile {
			e.Manifest = s.add(code+".webmanifest", s.manifest(e))
			e.Extras = s.add(code+"-extras.js", messages.take(onlyInExtras).script())
		}
		e.Messages = s.add(code+".js", messages.script())
		s.editions = append(s.editions, e)
	}
	return nil
}

// serverMessages begin the keys of the few that are needed before the script runs.
func serverMessages() []string {
	keys := []string{"site.", "preview.", "terminal.list."}
	for _, name := range games.Names() {
		keys = append(keys, name+".name", name+".blurb")
	}
	return keys
}

// chooseEdition goes by what was picked, then by the browser, and then by the link:
// a messenger that fetches a preview seldom names a language.
func (s *Site) chooseEdition(w http.ResponseWriter, r *http.Request) edition {
	w.Header().Add("Vary", "Accept-Language, Cookie")
	if picked, err := r.Cookie(languageCookie); err == nil {
		if e, found := s.edition(picked.Value); found {
			// Safari keeps a script's cookie for only a week, and a server's for as long as it says.
			const year = 365 * 24 * 60 * 60
			http.SetCookie(w, &http.Cookie{Name: languageCookie, Value: e.Code, Path: s.root(), MaxAge: year, SameSite: http.SameSiteLaxMode})
			return e
		}
	}
	// By the language alone: a matcher would hand Russian to those who asked for a neighbour's.
	accepted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range accepted {
		base, _, _ := tag.Raw()
		if e, found := s.edition(base.String()); found {
			return e
		}
	}
	e, _ := s.edition(r.URL.Query().Get("lang"))
	return e
}

// edition gives English for a language that the site does not have.
func (s *Site) edition(code string) (e edition, found bool) {
	at := slices.IndexFunc(s.editions, func(e edition) bool { return e.Code == code })
	return s.editions[max(at, 0)], at >= 0
}

// manifest lets a phone put the site on its home screen. Its addresses are relative to its own, among the assets.
func (s *Site) manifest(e edition) []byte {
	const table = "#f3ead7" // As --table in tokens.css.
	icon := func(name, sizes, purpose string) map[string]string {
		address := s.addresses[name]
		return map[string]string{"src": path.Base(address), "type": s.assets[address].contentType, "sizes": sizes, "purpose": purpose}
	}
	text, _ := json.Marshal(map[string]any{ // Strings cannot fail.
		"start_url": "../", "scope": "../", "display": "standalone",
		"lang": e.Tag, "name": e.Words.Text("site.name"), "description": e.Words.Text("site.tagline"),
		"background_color": table, "theme_color": table,
		"icons": []any{
			icon("icon.svg", "any", "any"), icon("icon-192.png", "192x192", "any"), icon("icon-maskable.png", "512x512", "maskable"),
		},
	})
	return text
}
