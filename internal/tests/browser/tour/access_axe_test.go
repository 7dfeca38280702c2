package tour

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/tests/browser"
)

// auditScript lists what axe-core finds. A theme changes only colours, so only those are checked twice.
const auditScript = `window.audit = async () => {
	const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
	const found = [];
	for (const [theme, runOnly] of [["dark", ["color-contrast", "link-in-text-block"]], ["light", wcag]]) {
		document.documentElement.dataset.theme = theme;
		const { violations } = await axe.run([...document.querySelectorAll("dialog[open]")].at(-1) ?? document, { runOnly, resultTypes: ["violations"], preload: false });
		for (const { id, nodes } of violations) found.push(theme + ", " + id + ": " + nodes[0].html.slice(0, 150) + " " + nodes[0].failureSummary);
	}
	return found;
};
// axe-core cannot judge text on a gradient, so the table gets the gradient's least favourable colour.
const plain = new CSSStyleSheet();
plain.replaceSync("body { background: var(--table-edge) } [data-theme=dark] body { background: var(--table) }");
document.adoptedStyleSheets.push(plain);
true`

func loadAxe(d *browser.Device) {
	d.T.Helper()
	source, err := os.ReadFile("../../../../node_modules/axe-core/axe.min.js")
	if errors.Is(err, fs.ErrNotExist) && os.Getenv("CI") != "true" {
		d.T.Skip("this test needs axe-core: run npm ci")
	}
	browser.Must(d.T, err)
	browser.Run(d, "loading axe-core", chromedp.Evaluate[bool](string(source)+";\n"+auditScript))
}

func findings(d *browser.Device) []string {
	d.T.Helper()
	if browser.Eval[bool](d, "!window.audit") {
		loadAxe(d)
	}
	browser.Eval[bool](d, "!(window.found = null, audit().then((all) => window.found = {all}))")
	return browser.Await[struct{ All []string }](d, "window.found").All
}

// showsNewParts reports whether the page has a class or a button that it has not shown before.
const showsNewParts = `((seen) => seen.size < [...document.querySelectorAll("body :not(svg *)")]
	.filter((part) => part.checkVisibility()).flatMap((part) => [...part.classList, part.dataset.action])
	.reduce((all, name) => all.add(name), seen).size)(window.audited ??= new Set())`

// audit checks a stop of the tour on the screen in use. axe-core is slow, so a stop with nothing new is left out.
func audit(d *browser.Device, stop string) {
	d.T.Helper()
	if !browser.Eval[bool](d, showsNewParts) {
		return
	}
	for _, finding := range findings(d) {
		d.T.Errorf("%s on the %s: %s", stop, d.Screen.Name, finding)
	}
}

func TestAxeFindsAButtonWithoutAName(t *testing.T) {
	d := browser.NewSite(t, 1).Open(narrow, "/review")
	d.See("textarea")
	browser.Eval[bool](d, `!document.querySelector("main").append(document.createElement("button"))`)
	if found := findings(d); len(found) != 1 || !strings.Contains(found[0], "button-name") {
		t.Errorf("found %q", found)
	}
}
