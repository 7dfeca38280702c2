package browser

import (
	"os"
	"path/filepath"
	"testing"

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
