package browser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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
	d := newSite(t, 1).open(phone, "/rules/football")
	keys := func(typed string) { run(d, "typing", chromedp.KeyEvent(typed)) }
	d.press("editor")

	d.press("transfer")
	eval[string](d, `document.querySelector("textarea").value = "Ours\nR-W-"`)
	d.press("import")
	d.read("dialog [data-fault=line-to-nowhere]", "Row 2, column 4")
	file := filepath.Join(t.TempDir(), "ours.pitch")
	must(t, os.WriteFile(file, []byte(savedPitch), 0o600))
	run(d, "opening a file", chromedp.SetUploadFiles("input[type=file]", []string{file}))

	// The fault leads to its field, from where the keyboard goes on.
	d.read("[data-fault=no-centre]", "Row 4, column b")
	d.see(button("play") + ":disabled")
	d.tap("[data-fault=no-centre]")
	keys("w" + kb.ArrowUp + kb.ArrowUp)
	russian := func(key, code string, ctrl bool) {
		eval[bool](d, `document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: %q, code: %q, ctrlKey: %t, bubbles: true}))`, key, code, ctrl)
	}
	russian("к", "KeyR", false)
	d.see(`[data-field=b2][aria-label="b2, Goal"]`)
	russian("я", "KeyZ", true)
	d.seeNo(`[data-field=b2][aria-label="b2, Goal"]`)
	keys("y")
	d.read("[aria-live=polite]", "b6, Penalty area")
	d.see(`[data-field=b2][aria-label="b2, Penalty area"]`)

	d.tap("[value=lines]")
	d.tap("[data-field=b4]")
	keys(kb.ArrowLeft + kb.Enter)
	d.read("[aria-live=polite]", "Line from b4 to a4 removed")
	d.tap("[value=blue]")
	d.tap("[data-field=a3]")
	d.see(`[data-field=c5][aria-label="c5, Boards"]`)
	d.press("undo")
	d.press("rows-more")
	d.press("rows-more")

	d.reload()
	d.press("try")
	d.read(".findings", "halves are alike")
	d.press("play")
	d.press("start")
	d.see(".board")
	if got := d.match().Pitch; got != editedPitch {
		t.Errorf("the match is played on\n%s", got)
	}
}

// swipe moves a finger from one field to another. With hold, it first rests until the page has noticed.
func (d *device) swipe(from, to string, hold bool) {
	d.t.Helper()
	b, a := d.aim("[data-field="+to+"]"), d.aim("[data-field="+from+"]")
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(d.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		must(d.t, err)
	}
	if !hold {
		// However slow the machine is, the finger does not rest.
		eval[bool](d, `!!(window.realTimeout = setTimeout, window.setTimeout = () => 0)`)
		defer eval[bool](d, `!!(window.setTimeout = realTimeout)`)
	}
	touch("touchStart", &input.TouchPoint{X: a.X, Y: a.Y})
	if hold {
		d.see(".held")
	}
	for _, part := range []float64{0.1, 0.4, 0.7, 1} {
		touch("touchMove", &input.TouchPoint{X: a.X + part*(b.X-a.X), Y: a.Y + part*(b.Y-a.Y)})
	}
	touch("touchEnd")
}

func TestAFingerPaintsByDraggingOnlyAfterItHasRested(t *testing.T) {
	d := newSite(t, 1).open(phone, "/pitch")
	d.tap("[value=blue]")
	d.swipe("c10", "c13", true)
	for _, field := range []string{"c10", "c11", "c12", "c13"} {
		d.see(`[aria-label="` + field + `, Boards"]`)
	}
	d.press("undo")
	d.swipe("c11", "g12", false)
	d.swipe("d10", "e14", false)
	await[bool](d, "scrollY > 0")
	d.see(button("undo") + "[aria-disabled=true]")
}

func TestAnOwnPitchWithAFaultIsNeitherUsedNorReplaced(t *testing.T) {
	d := newSite(t, 1).open(phone, "/print/football?pitch=own-1")
	d.read(".fault", "not on this device")
	eval[string](d, `localStorage["playfield.pitches"] = JSON.stringify(["2", "1"].map((id) => ({id, name: "Yard " + id, sketch: "R-o-R", sound: false})))`)
	eval[string](d, `localStorage["playfield.plan.football"] = '{"answers": {"pitch": "pitch=own-1"}}'`)
	for _, page := range [][2]string{{"/new/football", "start"}, {"/print/football?pitch=own-1", "print"}} {
		d.visit(page[0])
		d.read(".fault", "Yard 1")
		d.see(button(page[1]) + ":disabled")
		d.see(`:is(.fault, .refusal) [href*="open=1"]`)
	}
	d.seeNo(".paper")
	d.press("editor")
	await[bool](d, `document.querySelector("[name=pitch-name]")?.value == "Yard 1"`)
}
