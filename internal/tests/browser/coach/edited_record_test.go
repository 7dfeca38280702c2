package coach

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestAnEditedRecordIsReviewedAndAnotherEncodingIsNamed(t *testing.T) {
	const cut = "[Game \"aeroplane\"]\n[Options \"seats=blue+green,first=blue\"]\n[Result \"blue\"]\n1 5:b-0!?\n1-0\nWe stopped for tea.\n"
	d := browser.NewSite(t, 1).Open(browser.Phone, "/review")
	file := filepath.Join(t.TempDir(), "windows-1251.txt")
	browser.Must(t, os.WriteFile(file, []byte("[Blue \"\xd1\xe8\xed\xe8\xe9\"]\n"+cut), 0o600))
	d.See("input[name=file]")
	browser.Run(d, "choosing a file", chromedp.SetUploadFiles("input[name=file]", []string{file}))
	d.Read(".fault", "not valid UTF-8")
	if held := browser.Eval[string](d, `document.querySelector("textarea").value`); held != "" {
		t.Errorf("the form holds the garbled text %q", held)
	}

	d.Upload(cut)
	d.Read(".toast", "its moves stop before the end")
	d.See(".review-status[hidden]")
	d.Press("menu")
	d.Read(".differs", "the result as “Blue”")
	browser.Eval[bool](d, `!(HTMLAnchorElement.prototype.click = () => {})`) // As a browser inside an app drops the download.
	d.Press("record")
	d.Press("copy-file")
	d.Read(".saved-file .toast", "The text is copied.")
}
