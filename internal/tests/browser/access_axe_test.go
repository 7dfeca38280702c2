package browser

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

// narrow is the width at which WCAG asks that nothing scrolls sideways.
var narrow = screen{"narrow phone", 320, 568, true}

// auditScript lists what axe-core finds. A theme changes only colours, so only those are checked twice.
const auditScript = `window.audit = async () => {
	const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
	const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
	for (const [theme, runOnly] of [["dark", ["color-contrast", "link-in-text-block"]], ["light", wcag]]) {
		document.documentElement.dataset.theme = theme;
		const { violations } = await axe.run(document.querySelector("dialog[open]") ?? document, { runOnly, resultTypes: ["violations"], preload: false });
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

func (d *device) findings(ready string) []string {
	d.t.Helper()
	d.see(ready)
	eval[bool](d, "!(window.found = null, audit().then((all) => window.found = {all}))")
	return await[struct{ All []string }](d, "window.found").All
}

// audit checks the page once an element is there.
func (d *device) audit(ready string) {
	d.t.Helper()
	for _, finding := range d.findings(ready) {
		d.t.Errorf("%s with %s on the %s: %s", d.path(), ready, d.screen.name, finding)
	}
}

func (d *device) auditDialog(action string) {
	d.t.Helper()
	d.press(action)
	d.audit("dialog[open]")
	d.tap("dialog " + button("close"))
	d.seeNo("dialog")
}

func TestAxeFindsNothingOnAnyPageInEitherTheme(t *testing.T) {
	d := newSite(t, 1).open(narrow, "/")
	d.loadAxe()
	d.audit(".front:not([hidden])")
	d.auditDialog("settings")
	for _, page := range [][2]string{
		{"/new/football?with=friends", button("start")},
		{"/rules/aeroplane", "[data-rule]"},
		{"/learn/football", "[data-lesson]"},
		{"/learn/football/kick", ".lesson[data-offer]"},
		{"/puzzles/aeroplane", ".course-head"},
		{"/puzzles/aeroplane/daily", ".puzzle[data-offer]"},
		{"/study/aeroplane", ".free-play[data-offer]"},
		{"/study/football?edit=1", ".editor"},
		{"/pitch", button("library")},
		{"/print/aeroplane", ".paper-rules"},
		{"/review", "textarea"},
	} {
		d.follow(page[0])
		d.audit(page[1])
	}

	c := slips["football"]
	d.upload(fmt.Sprintf("[Game \"football\"]\n[Options %q]\n[Position %q]\n%s\n", c.options, c.position, c.moves))
	d.see(".review-status[hidden]")
	d.press("next-slip")
	d.audit(".better")
	d.auditDialog("menu")

	d.follow("/new/aeroplane?with=friends")
	d.start()
	d.audit(".lobby")
	d.arrange("aeroplane", "planes=2", "7,20/-/36,43/-/blue", 3)
	d.audit("[data-movable]")
	d.press("menu")
	d.audit(".drawer.open")
	d.auditDialog("more")

	d.follow("/new/aeroplane?with=here")
	d.start("die", "real")
	d.audit(".die-pad[data-due]")
	d.tap(".die-pad [data-roll='2']")
	d.read(".moves li", "Cannot move")
	d.use("resign")
	d.audit(button("confirm") + ":enabled")
	d.press("confirm")
	d.see(".result")

	d.resize(desktop)
	d.arrange("football", "pitch=junior,goals=1", "e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home", 0)
	d.tabTo(".console input")
	d.command("help", "Ask: ")
	d.audit(".console .answer")
	d.command("e5 e7 e11", "wins!")
	d.audit(".result")
	d.follow("/history")
	d.audit(".past-matches")

	eval[bool](d, `!document.querySelector("main").append(document.createElement("button"))`)
	if len(d.findings("main")) == 0 {
		t.Error("a button without a name was not found")
	}
}
