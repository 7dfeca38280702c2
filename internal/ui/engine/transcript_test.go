package engine

import (
	"path/filepath"
	"regexp"
	"testing"
)

// exchange is a line that starts with >, and the reply under it.
var exchange = regexp.MustCompile(`(?m)^>(.*)\n(.*)`)

func transcripts(t testing.TB) []string {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no transcripts: ", err)
	}
	return append(paths, "../../../docs/bots/engine.md")
}

func TestTranscripts(t *testing.T) {
	for _, path := range transcripts(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			e, exchanges := newEngine(), exchange.FindAllStringSubmatch(read(t, path), -1)
			if len(exchanges) == 0 {
				t.Fatal("no exchanges")
			}
			for _, lines := range exchanges {
				expect(t, e, lines[1], lines[2])
			}
		})
	}
}
