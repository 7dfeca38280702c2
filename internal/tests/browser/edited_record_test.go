package browser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAnEditedRecordIsReviewedAndAnotherEncodingIsNamed(t *testing.T) {
	const cut = "[Game \"aeroplane\"]\n[Options \"seats=blue+green,first=blue\"]\n[Result \"blue\"]\n1 5:b-0!?\n1-0\nWe stopped for tea.\n"
	d := newSite(t, 1).open(phone, "/review")
	file := filepath.Join(t.TempDir(), "windows-1251.txt")
	must(t, os.WriteFile(file, []byte("[Blue \"\xd1\xe8\xed\xe8\xe9\"]\n"+cut), 0o600))
	d.see("input[name=file]")
	run(d, "choosing a file", chromedp.SetUploadFiles("input[name=file]", []string{file}))
	d.read(".fault", "not valid UTF-8")
	if held := eval[string](d, `document.querySelector("textarea").value`); held != "" {
		t.Errorf("the form holds the garbled text %q", held)
	}

	d.upload(cut)
	d.read(".toast", "its moves stop before the end")
	d.see(".review-status[hidden]")
	d.press("menu")
	d.read(".differs", "the result as “Blue”")
	eval[bool](d, `!(HTMLAnchorElement.prototype.click = () => {})`) // As a browser inside an app drops the download.
	d.press("record")
	d.press("copy-file")
	d.read(".saved-file .toast", "The text is copied.")
}
