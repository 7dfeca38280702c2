package coach

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

// footballByKeys plays a turn on the board itself.
func footballByKeys(d *browser.Device, move string) {
	d.T.Helper()
	enter := func(field string) {
		d.PressUntil(kb.ArrowRight, fmt.Sprintf("[data-cursor=%s]", field))
		d.Keys(kb.Enter)
	}
	d.See(".board [data-target], .board [data-cue]")
	run, kick, kicks := strings.Cut(move, ":")
	if from, to, runs := strings.Cut(run, "-"); runs {
		enter(from)
		enter(to)
		d.See(browser.Button("undo-run"))
	}
	if !kicks {
		d.Keys("e")
		return
	}
	if enter(kick); d.Count(".match[data-state=offer] "+browser.Button("pass-ball")) > 0 {
		enter(kick)
	}
}

func turnByKeys(d *browser.Device, match table.View) {
	d.T.Helper()
	switch {
	case match.Needs == game.NeedsLineUp:
		d.See(browser.Button("ready"))
		d.Keys("e")
	case match.Needs == game.NeedsRoll:
		d.Keys(kb.Enter)
	case match.Game == "football":
		footballByKeys(d, d.GoodMove(match))
	default:
		d.See(".board [data-movable]")
		d.PressUntil(kb.ArrowRight, fmt.Sprintf("[data-aimed][data-move=%q]", d.GoodMove(match)))
		d.Keys(kb.Enter)
	}
}

func TestBothGamesArePlayedToTheEndByKeysAndEveryEventIsTold(t *testing.T) {
	forEachGame(t, func(t *testing.T, _ game.Game, name string) {
		d := browser.NewSite(t, 1).Open(browser.Desktop, "/")
		// The log keeps only its latest lines.
		browser.Eval[bool](d, `!new MutationObserver((changes) => changes.forEach(({target, addedNodes}) => {
			if (target.role == "log") for (const line of addedNodes) window.said = (window.said ?? "") + " " + line.textContent;
		})).observe(document.body, {childList: true, subtree: true})`)
		d.See(".front:not([hidden])")
		d.TabTo(fmt.Sprintf("[data-game=%s] %s", name, browser.Button("play")))
		d.Keys(kb.Enter)
		d.See("h1:focus")
		for _, answer := range map[string][][2]string{
			"football":  {{"length", "goals=1"}, {"pitch", "pitch=junior"}, {"who-away", "bot:1"}},
			"aeroplane": {{"planes", "planes=1"}},
		}[name] {
			answerByKeys(d, answer[0], answer[1])
		}
		d.TabTo(browser.Button("start"))
		d.Keys(kb.Enter)
		d.See(".match h1:focus")
		d.TabTo(".board")

		for view := d.Match(); view.Status != match.StatusOver; view = d.Match() {
			if view.Turn == view.Seats[0] && !d.PlaysItself(view) && d.Offers(view) {
				turnByKeys(d, view)
			}
			d.AwaitSeqAfter(view.Seq)
		}
		d.See(".result h2:focus")
		checkAllWasTold(d, browser.Await[string](d, `/wins?! Score/.test(said) && said`))
	})
}

func answerByKeys(d *browser.Device, name, value string) {
	d.T.Helper()
	field := fmt.Sprintf("[name=%q]", name)
	if fold := browser.Eval[string](d, `document.querySelector(%q).closest("details:not([open])")?.dataset.fold ?? ""`, field); fold != "" {
		d.TabTo(fmt.Sprintf("[data-fold=%q] summary", fold))
		d.Keys(kb.Enter)
	}
	if _, amount, _ := strings.Cut(value, "goals="); amount != "" {
		d.TabTo("[name=length-amount]")
		d.Keys(amount)
		return
	}
	if d.TabTo(field); d.Count("select"+field) > 0 {
		d.Keys(kb.Home)
	}
	d.PressUntil(kb.ArrowDown, fmt.Sprintf("%[1]s[value=%[2]q]:checked, %[1]s [value=%[2]q]:checked", field, value))
}

// checkAllWasTold finds each roll and move of the server's log in what was said, in order.
func checkAllWasTold(d *browser.Device, said string) {
	d.T.Helper()
	names := map[string]string{"home": "Orange", "blue": "Blue"}
	for _, bot := range []string{"away", "green"} {
		names[bot] = browser.Eval[string](d, `document.querySelector(".player[data-seat=%s] bdi")?.textContent ?? ""`, bot)
	}
	rest := said
	for _, e := range browser.Get[struct{ Events []match.Event }](d.Site, d.MatchID()+"/events").Events {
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
				d.T.Fatalf("event %d (%s) was not told as %q in: %s", e.Seq, e.Move, words, said)
			}
		}
	}
	if !strings.Contains(said, "Your turn.") {
		d.T.Errorf("no turn was told in: %s", said)
	}
}
