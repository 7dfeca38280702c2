package browser

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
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
document.adoptedStyleSheets = [plain];
true`

func (d *device) loadAxe() {
	d.t.Helper()
	source, err := os.ReadFile("../../../node_modules/axe-core/axe.min.js")
	if errors.Is(err, fs.ErrNotExist) && os.Getenv("CI") != "true" {
		d.t.Skip("this test needs axe-core: run npm ci")
	}
	must(d.t, err)
	run(d, "loading axe-core", chromedp.Evaluate[bool](string(source)+";\n"+auditScript))
}

func (d *device) findings() []string {
	d.t.Helper()
	if eval[bool](d, "!window.audit") {
		d.loadAxe()
	}
	eval[bool](d, "!(window.found = null, audit().then((all) => window.found = {all}))")
	return await[struct{ All []string }](d, "window.found").All
}

// showsNewParts reports whether the page has a class or a button that it has not shown before.
const showsNewParts = `((seen) => seen.size < [...document.querySelectorAll("body :not(svg *)")]
	.filter((part) => part.checkVisibility()).flatMap((part) => [...part.classList, part.dataset.action])
	.reduce((all, name) => all.add(name), seen).size)(window.audited ??= new Set())`

// audit checks a stop of the tour on the screen in use. axe-core is slow, so a stop with nothing new is left out.
func (d *device) audit(stop string) {
	d.t.Helper()
	if !eval[bool](d, showsNewParts) {
		return
	}
	for _, finding := range d.findings() {
		d.t.Errorf("%s on the %s: %s", stop, d.screen.name, finding)
	}
}

func TestAxeFindsAButtonWithoutAName(t *testing.T) {
	d := newSite(t, 1).open(narrow, "/review")
	d.see("textarea")
	eval[bool](d, `!document.querySelector("main").append(document.createElement("button"))`)
	if found := d.findings(); len(found) != 1 || !strings.Contains(found[0], "button-name") {
		t.Errorf("found %q", found)
	}
}
