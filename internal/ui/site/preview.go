package site

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

// previewTimeout keeps a slow database from holding up the page.
const previewTimeout = time.Second

// leadingID leaves out the punctuation that a chat may have added to a link.
var leadingID = regexp.MustCompile(`^[0-9A-Za-z]*`)

// preview is what a messenger shows for a link. It has only what any watcher may see.
type preview struct{ Title, Description, Picture string }

func isPreviewPicture(name string) bool { return strings.HasPrefix(name, "preview") }

func (s *Site) previewOf(r *http.Request, e edition) preview {
	p := preview{e.Words.Text("site.name"), e.Words.Text("site.tagline"), s.addresses["preview.png"]}
	if id, isMatch := strings.CutPrefix(r.URL.Path, "/m/"); isMatch && s.settings.FindMatch != nil {
		ctx, cancel := context.WithTimeout(r.Context(), previewTimeout)
		defer cancel()
		if view, err := s.settings.FindMatch(ctx, leadingID.FindString(id)); err == nil {
			p = preview{
				matchTitle(view, e.Words), e.Words.Text(view.Game + ".blurb"),
				cmp.Or(s.addresses["preview-"+view.Game+".png"], p.Picture),
			}
		}
	}
	p.Picture = s.origin(r) + p.Picture
	return p
}

func matchTitle(view table.View, w *words.Catalogue) string {
	var names []string
	open := false
	for _, seat := range view.Seats {
		player := view.Players[seat]
		open = open || player.Kind == match.Open
		if player.Name != "" {
			names = append(names, player.Label())
		}
	}
	key := "preview.match"
	if open && view.Result == nil {
		key = "preview.invitation"
	}
	if len(names) > 0 {
		key += ".named"
	}
	return w.Text(key, "game", w.Text(view.Game+".name"), "names", w.List(names), "count", len(names))
}

// origin is the site's address for others. The server has checked the request's host.
func (s *Site) origin(r *http.Request) string {
	scheme := "http"
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	return cmp.Or(strings.TrimSuffix(s.settings.PublicURL, s.settings.Base), scheme+"://"+r.Host)
}
