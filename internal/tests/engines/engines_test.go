//go:build linux

package engines

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
)

func TestWebKit(t *testing.T)  { testIn(t, startWebKit) }
func TestFirefox(t *testing.T) { testIn(t, startFirefox) }

func testIn(t *testing.T, start func(*testing.T) driver) {
	if testing.Short() {
		t.Skip("browser tests take long, and -short is set")
	}
	site := newSite(t)
	browser := start(t)
	for _, test := range []struct {
		name string
		run  func(tab)
	}{{"football", playFootball}, {"aeroplane", playAeroplane}, {"pages", openPages}, {"dialogs", openDialogs}} {
		if !t.Run(test.name, func(t *testing.T) { test.run(tab{t, browser, site}) }) {
			break // Each further test could wait out its patience.
		}
	}
}

func (b tab) begin(request object) (id string) {
	b.t.Helper()
	id = ask[table.View](b, "", request).ID
	b.visit("/m/" + id)
	b.see(".match[data-state=offer]")
	return id
}

// checkEnd holds the page to the server's result, and has the match reviewed.
func (b tab) checkEnd(id string) {
	b.t.Helper()
	result := ask[table.View](b, "/"+id, nil).Result
	if result == nil {
		b.t.Fatal("the page shows a result, and the server has none")
	}
	b.see(fmt.Sprintf(".result[data-winners=%q]", strings.Join(result.Winners, "+")))
	b.checkSound()
	b.visit("/review/" + id)
	b.see(".review-status[hidden]")
	b.checkSound()
}

func spot(field string) string { return fmt.Sprintf(".board [data-spot=%s]", field) }

// playFootball has Away run, and Home run to the ball and score.
func playFootball(b tab) {
	id := b.begin(object{
		"game": "football", "options": "pitch=junior,goals=1", "position": "e2,b3,c3,e8,g3/d10,b8,c8,g8,h8/e9/away",
		"players": object{"home": "me", "away": "me"},
	})
	run := func(from, to string) {
		b.clickUntil(".board [data-cue=chosen]", spot(from))
		b.clickUntil(action("undo-run"), spot(to))
	}
	run("b8", "b7")
	b.clickUntil(".match[data-seq='2'][data-state=offer]", action("end-turn"))
	run("e8", "e9")
	b.clickUntil(".result", ".match[data-state=offer] "+spot("e11"))
	var moves []string
	for _, e := range ask[table.Update](b, "/"+id+"/events", nil).Events {
		if e.Move != "" {
			moves = append(moves, e.Move)
		}
	}
	if want := []string{"b8-b7", "e8-e9:e11"}; !slices.Equal(moves, want) {
		b.t.Errorf("the clicks played %q, want %q", moves, want)
	}
	b.checkEnd(id)
}

// playAeroplane races a bot over the last steps. Whatever the dice, Blue has a plane to choose before anybody wins.
func playAeroplane(b tab) {
	id := b.begin(object{
		"game": "aeroplane", "options": "planes=2,finish=over", "position": "53,55/-/51,52/-/blue",
		"players": object{"blue": "me", "green": "bot:1"},
	})
	const offer = ".match[data-state=offer] "
	b.clickUntil(".result", offer+".board [data-target][data-move]", offer+".board [data-movable]", offer+action("roll"))
	b.checkEnd(id)
}

func openPages(b tab) {
	paths := []string{"/", "/history", "/progress", "/review", "/pitch", "/t/new", "/learn/football/kick", "/learn/aeroplane/jump"}
	for _, pattern := range []string{"/new/%s", "/rules/%s", "/print/%s", "/learn/%s", "/puzzles/%s", "/puzzles/%s/daily", "/study/%s", "/study/%s?edit=1"} {
		paths = append(paths, fmt.Sprintf(pattern, "football"), fmt.Sprintf(pattern, "aeroplane"))
	}
	b.visit("/")
	for _, path := range paths {
		// Following a link spares loading the site again.
		eval[any](b, `((link) => { link.href = %q; document.body.append(link); link.click() })(document.createElement("a"))`, path)
		b.see("body:not(:has(> .loading)) :is(main, .board)")
		if b.has(".page.message") {
			b.t.Error(b.missing(path))
		}
		b.checkSound()
	}
}

func openDialogs(b tab) {
	b.begin(object{"game": "aeroplane", "options": "first=blue", "players": object{"blue": "me", "green": "bot:1"}})
	for _, way := range [][]string{
		{"rules"}, {"resign"}, {"more"}, {"more", "settings"}, {"more", "language"}, {"more", "dice"}, {"more", "watch-link"}, {"more", "record"},
	} {
		b.press(action(way[0]))
		if len(way) > 1 {
			b.press("dialog " + action(way[1]))
			b.see("dialog[open]:not(:has(" + action(way[1]) + "))")
		}
		b.see("dialog[open]")
		b.checkSound()
		if slices.Contains(way, "record") {
			b.see("dialog " + action("copy-file"))
			if text := eval[string](b, `document.querySelector("dialog textarea").value`); !strings.Contains(text, `[Game "aeroplane"]`) {
				b.t.Errorf("the record to copy is %q", text)
			}
		}
		eval[any](b, `document.querySelectorAll("dialog").forEach((dialog) => dialog.close())`)
		b.see("body:not(:has(dialog))")
	}
}
