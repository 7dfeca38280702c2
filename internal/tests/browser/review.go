package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding/unicode"
)

// Slips are records whose first move throws away a win, and whose second has a comment.
var Slips = map[string]struct{ Options, Position, Moves, AfterSlip, Better, Second string }{
	"football": {
		"pitch=junior,goals=1", "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home", "1. :h7\n2. :e4 {<b>mine</b>}",
		"e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/h7/away", ":", "Away",
	},
	"aeroplane": {
		"planes=2", "41,53/-/19,56/-/blue", "1. 4:53-55\n2. 6:19-25 {<b>mine</b>}",
		"41,55/-/19,56/-/green", "4:41-45", "Green",
	},
}

// Upload chooses a file that holds the text as Windows Notepad saves it.
func (d *Device) Upload(text string) {
	d.T.Helper()
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	Must(d.T, err)
	file := filepath.Join(d.T.TempDir(), "match.txt")
	Must(d.T, os.WriteFile(file, []byte(saved), 0o600))
	Run(d, "choosing a file", chromedp.SetUploadFiles("input[name=file]", []string{file}))
}

func SlipRecord(name string) string {
	c := Slips[name]
	return fmt.Sprintf("[Game %q]\n[Options %q]\n[Position %q]\n[%s \"bot:4\"]\n%s\n", name, c.Options, c.Position, c.Second, c.Moves)
}
