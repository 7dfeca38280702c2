package browser

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

func (d *device) keys(typed string) {
	d.t.Helper()
	run(d, "pressing keys", chromedp.KeyEvent(typed))
}

// pressUntil repeats a key until an element is there.
func (d *device) pressUntil(key, selector string) {
	d.t.Helper()
	for presses := 0; d.count(selector) == 0; presses++ {
		if presses == 150 {
			d.t.Fatalf("the key %q never leads to %s", key, selector)
		}
		d.keys(key)
	}
}

func (d *device) tabTo(selector string) {
	d.t.Helper()
	d.see(selector)
	d.pressUntil(kb.Tab, selector+":focus")
}

// hear waits until the live regions have said these things in this order, and forgets all that they said.
func (d *device) hear(things ...string) {
	d.t.Helper()
	const said = `[...document.querySelectorAll("[aria-live] p")].map((line) => line.textContent).join(" ")`
	defer func() {
		if d.t.Failed() {
			d.t.Log("it said: ", eval[string](d, said))
		}
	}()
	quoted := make([]string, len(things))
	for i, thing := range things {
		quoted[i] = regexp.QuoteMeta(thing)
	}
	await[bool](d, "new RegExp(%q).test(%s)", strings.Join(quoted, ".*"), said)
	eval[bool](d, `!document.querySelectorAll("[aria-live] p").forEach((line) => line.remove())`)
}

// footballByKeys plays a turn on the board itself.
func (d *device) footballByKeys(move string) {
	d.t.Helper()
	enter := func(field string) {
		d.pressUntil(kb.ArrowRight, fmt.Sprintf("[data-cursor=%s]", field))
		d.keys(kb.Enter)
	}
	d.see(".board [data-target], .board [data-cue]")
	run, kick, kicks := strings.Cut(move, ":")
	if from, to, runs := strings.Cut(run, "-"); runs {
		enter(from)
		enter(to)
		d.see(button("undo-run"))
	}
	if !kicks {
		d.keys("e")
		return
	}
	if enter(kick); d.count(".match[data-state=offer] "+button("pass-ball")) > 0 {
		enter(kick)
	}
}

func (d *device) turnByKeys(match table.View) {
	d.t.Helper()
	switch {
	case match.Needs == game.NeedsLineUp:
		d.see(button("ready"))
		d.keys("e")
	case match.Needs == game.NeedsRoll:
		d.keys(kb.Enter)
	case match.Game == "football":
		d.footballByKeys(d.goodMove(match))
	default:
		d.see(".board [data-movable]")
		d.pressUntil(kb.ArrowRight, fmt.Sprintf("[data-aimed][data-move=%q]", d.goodMove(match)))
		d.keys(kb.Enter)
	}
}

func TestBothGamesArePlayedToTheEndByKeysAndEveryEventIsTold(t *testing.T) {
	forEachGame(t, func(t *testing.T, _ game.Game, name string) {
		d := newSite(t, 1).open(desktop, "/")
		// The log keeps only its latest lines.
		eval[bool](d, `!new MutationObserver((changes) => changes.forEach(({target, addedNodes}) => {
			if (target.role == "log") for (const line of addedNodes) window.said = (window.said ?? "") + " " + line.textContent;
		})).observe(document.body, {childList: true, subtree: true})`)
		d.see(".front:not([hidden])")
		d.tabTo(fmt.Sprintf("[data-game=%s] %s", name, button("play")))
		d.keys(kb.Enter)
		d.see("h1:focus")
		for _, answer := range map[string][][2]string{
			"football":  {{"length", "goals=1"}, {"pitch", "pitch=junior"}, {"who-away", "bot:1"}},
			"aeroplane": {{"planes", "planes=1"}},
		}[name] {
			d.answerByKeys(answer[0], answer[1])
		}
		d.tabTo(button("start"))
		d.keys(kb.Enter)
		d.see(".match h1:focus")
		d.tabTo(".board")

		for view := d.match(); view.Status != match.StatusOver; view = d.match() {
			if view.Turn == view.Seats[0] && !d.playsItself(view) && d.offers(view) {
				d.turnByKeys(view)
			}
			d.awaitSeqAfter(view.Seq)
		}
		d.see(".result h2:focus")
		d.checkAllWasTold(await[string](d, `/wins?! Score/.test(said) && said`))
	})
}

func (d *device) answerByKeys(name, value string) {
	d.t.Helper()
	field := fmt.Sprintf("[name=%q]", name)
	if fold := eval[string](d, `document.querySelector(%q).closest("details:not([open])")?.dataset.fold ?? ""`, field); fold != "" {
		d.tabTo(fmt.Sprintf("[data-fold=%q] summary", fold))
		d.keys(kb.Enter)
	}
	if _, amount, _ := strings.Cut(value, "goals="); amount != "" {
		d.tabTo("[name=length-amount]")
		d.keys(amount)
		return
	}
	if d.tabTo(field); d.count("select"+field) > 0 {
		d.keys(kb.Home)
	}
	d.pressUntil(kb.ArrowDown, fmt.Sprintf("%[1]s[value=%[2]q]:checked, %[1]s [value=%[2]q]:checked", field, value))
}

// checkAllWasTold finds each roll and move of the server's log in what was said, in order.
func (d *device) checkAllWasTold(said string) {
	d.t.Helper()
	names := map[string]string{"home": "Orange", "blue": "Blue"}
	for _, bot := range []string{"away", "green"} {
		names[bot] = eval[string](d, `document.querySelector(".player[data-seat=%s] bdi")?.textContent ?? ""`, bot)
	}
	rest := said
	for _, e := range get[struct{ Events []match.Event }](d.site, d.matchID()+"/events").Events {
		var want []string
		switch last := e.Move[strings.LastIndexAny(e.Move, ":-,")+1:]; {
		case e.Type == match.Rolled:
			want = []string{fmt.Sprintf("%s: the die shows %d.", names[e.Seat], e.Roll)}
		case e.Type != match.Moved:
		case last == "pass":
			want = []string{names[e.Seat] + ": Cannot move."}
		case last == "0":
			want = []string{names[e.Seat] + ": A plane takes off"}
		default:
			want = []string{names[e.Seat] + ": ", " " + last}
		}
		if e.Goal != "" {
			want = append(want, "oal! Score: ")
		}
		for _, words := range want {
			var found bool
			if _, rest, found = strings.Cut(rest, words); !found {
				d.t.Fatalf("event %d (%s) was not told as %q in: %s", e.Seq, e.Move, words, said)
			}
		}
	}
	if !strings.Contains(said, "Your turn.") {
		d.t.Errorf("no turn was told in: %s", said)
	}
}
