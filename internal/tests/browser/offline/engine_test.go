package offline

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

// exported returns a phone that has opened an export on a host that knows only files.
func exported(t *testing.T) *browser.Device {
	t.Helper()
	files, err := site.Static(web.Files, browser.Engine(t))
	browser.Must(t, err)
	folder := fstest.MapFS{}
	for _, file := range files {
		folder["class 2b/games/"+file.Name] = &fstest.MapFile{Data: file.Content}
	}
	s := browser.NewSite(t, 1)
	s.Handler = http.FileServerFS(folder)
	n := s.Connect()
	n.URL += "/class%202b/games/#"
	return s.OpenUntilReady(n)
}

func fromOneFile(t *testing.T) *browser.Device {
	t.Helper()
	page, err := site.SingleFile(web.Files, browser.Engine(t))
	browser.Must(t, err)
	path := filepath.Join(t.TempDir(), "gry dla Żanety.html")
	browser.Must(t, os.WriteFile(path, page, 0o600))
	return browser.NewSite(t, 1).OpenUntilReady(&browser.Network{URL: "file://" + filepath.ToSlash(path) + "#"})
}

// playShortMatch plays a game against a bot to its end, with a reload on the way, and comes back to the front page.
func playShortMatch(d *browser.Device, game string) table.View {
	d.T.Helper()
	d.StartShortMatch(game)
	players := browser.Party{"home": d, "blue": d}
	players.PlayUntil(browser.After(6))
	d.Reload()
	d.See(".match")
	view := players.PlayToEnd()
	if view.Result.Reason != match.ByPlay {
		d.T.Errorf("%s ended as %v", game, view.Result)
	}
	if game == "aeroplane" {
		d.Tap(".result " + browser.Button("dice"))
		if proved := d.Count("[data-verdict=yes]"); proved != 4 {
			d.T.Errorf("the page proves %d of 4 things about the dice", proved)
		}
		d.Press("close")
	}
	d.Press("home")
	return view
}
