package browser

import (
	"regexp"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Command types into the field that has the focus, and waits for the answer.
func (d *Device) Command(typed string, answer ...string) {
	d.T.Helper()
	d.See(".console input:focus")
	Eval[string](d, "document.activeElement.value = %q", typed)
	d.Keys(kb.Enter)
	d.Hear(answer...)
}

func (d *Device) Keys(typed string) {
	d.T.Helper()
	Run(d, "pressing keys", chromedp.KeyEvent(typed))
}

// PressUntil repeats a key until an element is there.
func (d *Device) PressUntil(key, selector string) {
	d.T.Helper()
	for presses := 0; d.Count(selector) == 0; presses++ {
		if presses == 150 {
			d.T.Fatalf("the key %q never leads to %s", key, selector)
		}
		d.Keys(key)
	}
}

func (d *Device) TabTo(selector string) {
	d.T.Helper()
	d.See(selector)
	d.PressUntil(kb.Tab, selector+":focus")
}

// Hear waits until the live regions have said these things in this order, and forgets all that they said.
func (d *Device) Hear(things ...string) {
	d.T.Helper()
	const said = `[...document.querySelectorAll("[aria-live] p")].map((line) => line.textContent).join(" ")`
	defer func() {
		if d.T.Failed() {
			d.T.Log("it said: ", Eval[string](d, said))
		}
	}()
	quoted := make([]string, len(things))
	for i, thing := range things {
		quoted[i] = regexp.QuoteMeta(thing)
	}
	Await[bool](d, "new RegExp(%q).test(%s)", strings.Join(quoted, ".*"), said)
	Eval[bool](d, `!document.querySelectorAll("[aria-live] p").forEach((line) => line.remove())`)
}
