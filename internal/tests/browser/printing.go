package browser

import (
	"bytes"
	"regexp"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// CheckPrintsOn chooses a paper, prints the page to PDF and counts its sheets.
func (d *Device) CheckPrintsOn(what, paper string, sheets int) {
	d.T.Helper()
	if d.Count(".papers[data-paper="+paper+"]") == 0 {
		d.Choose("paper", paper)
	}
	printed, err := chromedp.Call(d.Tab, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
	Must(d.T, err)
	size := map[string]string{"a4": `59[45][\d.]* 84[12]`, "letter": "612 792"}[paper]
	sized := len(regexp.MustCompile(`/MediaBox \[0 0 `+size).FindAll(printed.Data, -1))
	if all := bytes.Count(printed.Data, []byte("/MediaBox")); all != sheets || sized != all {
		d.T.Errorf("%s prints on %d sheets, %d of them %s; want %d", what, all, sized, paper, sheets)
	}
}
