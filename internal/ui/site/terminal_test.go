package site

import (
	"bytes"
	"testing"
)

func TestBrowsersAreNotSentTheTerminalsMessages(t *testing.T) {
	s := usualSite(t)
	for path := range s.assets {
		if bytes.Contains(get(s, path, "").Body.Bytes(), []byte("terminal.command.")) {
			t.Errorf("%s has them", path)
		}
	}
}
