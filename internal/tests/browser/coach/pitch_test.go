package coach

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/tests/browser"
)

// The file has a title, small letters and Windows's line ends. Its pitch has no centre.
const savedPitch = "Our box\r\n\r\nr-r-r\r\n|x|x|\r\no-o-o\r\n|x|x|\r\no-o-o\r\n|x|x|\r\nv-v-v\r\n|x|x|\r\no-o-o\r\n|x|x|\r\no-o-o\r\n|x|x|\r\nr-r-r\r\n"

const editedPitch = `name: My pitch 1
R-R-R
|X|X|
o-Y-o
|X|X|
o-o-o
|X|X|
o-o-o
|X|X|
V W V
|X|X|
o-o-o
|X|X|
o-o-o
|X|X|
o-Y-o
|X|X|
R-R-R
`

func TestAPitchIsImportedMendedByKeysAndByTouchAndPlayedOn(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/rules/football")
	keys := func(typed string) { browser.Run(d, "typing", chromedp.KeyEvent(typed)) }
	d.Press("editor")

	d.Press("transfer")
	browser.Eval[string](d, `document.querySelector("textarea").value = "Ours\nR-W-"`)
	d.Press("import")
	d.Read("dialog [data-fault=line-to-nowhere]", "Row 2, column 4")
	file := filepath.Join(t.TempDir(), "ours.pitch")
	browser.Must(t, os.WriteFile(file, []byte(savedPitch), 0o600))
	browser.Run(d, "opening a file", chromedp.SetUploadFiles("input[type=file]", []string{file}))

	// The fault leads to its field, from where the keyboard goes on.
	d.Read("[data-fault=no-centre]", "Row 4, column b")
	d.See(browser.Button("play") + ":disabled")
	d.Tap("[data-fault=no-centre]")
	keys("w" + kb.ArrowUp + kb.ArrowUp)
	russian := func(key, code string, ctrl bool) {
		browser.Eval[bool](d, `document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: %q, code: %q, ctrlKey: %t, bubbles: true}))`, key, code, ctrl)
	}
	russian("к", "KeyR", false)
	d.See(`[data-field=b2][aria-label="b2, Goal"]`)
	russian("я", "KeyZ", true)
	d.SeeNo(`[data-field=b2][aria-label="b2, Goal"]`)
	keys("y")
	d.Read("[aria-live=polite]", "b6, Penalty area")
	d.See(`[data-field=b2][aria-label="b2, Penalty area"]`)

	d.Tap("[value=lines]")
	d.Tap("[data-field=b4]")
	keys(kb.ArrowLeft + kb.Enter)
	d.Read("[aria-live=polite]", "Line from b4 to a4 removed")
	d.Tap("[value=blue]")
	d.Tap("[data-field=a3]")
	d.See(`[data-field=c5][aria-label="c5, Boards"]`)
	d.Press("undo")
	d.Press("rows-more")
	d.Press("rows-more")

	d.Reload()
	d.Press("try")
	d.Read(".findings", "halves are alike")
	d.Press("play")
	d.Press("start")
	d.See(".board")
	if got := d.Match().Pitch; got != editedPitch {
		t.Errorf("the match is played on\n%s", got)
	}
}

// swipe moves a finger from one field to another. With hold, it first rests until the page has noticed.
func swipe(d *browser.Device, from, to string, hold bool) {
	d.T.Helper()
	b, a := d.Aim("[data-field="+to+"]"), d.Aim("[data-field="+from+"]")
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(d.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		browser.Must(d.T, err)
	}
	if !hold {
		// However slow the machine is, the finger does not rest.
		browser.Eval[bool](d, `!!(window.realTimeout = setTimeout, window.setTimeout = () => 0)`)
		defer browser.Eval[bool](d, `!!(window.setTimeout = realTimeout)`)
	}
	touch("touchStart", &input.TouchPoint{X: a.X, Y: a.Y})
	if hold {
		d.See(".held")
	}
	for _, part := range []float64{0.1, 0.4, 0.7, 1} {
		touch("touchMove", &input.TouchPoint{X: a.X + part*(b.X-a.X), Y: a.Y + part*(b.Y-a.Y)})
	}
	touch("touchEnd")
}

func TestAFingerPaintsByDraggingOnlyAfterItHasRested(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/pitch")
	d.Tap("[value=blue]")
	swipe(d, "c10", "c13", true)
	for _, field := range []string{"c10", "c11", "c12", "c13"} {
		d.See(`[aria-label="` + field + `, Boards"]`)
	}
	d.Press("undo")
	swipe(d, "c11", "g12", false)
	swipe(d, "d10", "e14", false)
	browser.Await[bool](d, "scrollY > 0")
	d.See(browser.Button("undo") + "[aria-disabled=true]")
}

func TestAnOwnPitchWithAFaultIsNeitherUsedNorReplaced(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/print/football?pitch=own-1")
	d.Read(".fault", "not on this device")
	browser.Eval[string](d, `localStorage["playfield.pitches"] = JSON.stringify(["2", "1"].map((id) => ({id, name: "Yard " + id, sketch: "R-o-R", sound: false})))`)
	browser.Eval[string](d, `localStorage["playfield.plan.football"] = '{"answers": {"pitch": "pitch=own-1"}}'`)
	for _, page := range [][2]string{{"/new/football", "start"}, {"/print/football?pitch=own-1", "print"}} {
		d.Visit(page[0])
		d.Read(".fault", "Yard 1")
		d.See(browser.Button(page[1]) + ":disabled")
		d.See(`:is(.fault, .refusal) [href*="open=1"]`)
	}
	d.SeeNo(".paper")
	d.Press("editor")
	browser.Await[bool](d, `document.querySelector("[name=pitch-name]")?.value == "Yard 1"`)
}
