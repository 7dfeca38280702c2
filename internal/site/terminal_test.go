package site

import (
	"bytes"
	"testing"
)

func TestBrowsersAreNotSentTheTerminalsMessages(t *testing.T) {
	s := usualSite(t)
	for path, file := range s.assets {
		if bytes.Contains(file.plain, []byte("terminal.command.")) {
			t.Errorf("%s has them", path)
		}
	}
}
