package web

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

// rootedAddress matches the ways to name a place from the host's root.
var rootedAddress = regexp.MustCompile(`location\.(origin|pathname|host|assign|replace)\b|location(\.href)? = |` +
	`(\b(href|src)\s*[:=]|\b(fetch|register|getRegistration|openWindow|open|sendBeacon|import|url|URL|Worker|WebSocket|EventSource|Request)\(|State\(.*,)\s*["'` + "`" + `]?/|` +
	`\b(fetch|WebSocket|EventSource)\((path|[A-Z_]+\b)|; path=/`)

func TestNoSourceAssumesThatTheSiteIsAtTheRoot(t *testing.T) {
	for _, fault := range []string{`fetch("/site/x")`, "{ href: `/m/${id}` }", `url(/a.png)`, `history.pushState(null, "", "/m")`, `location.origin + path`, `fetch(path)`} {
		if !rootedAddress.MatchString(fault) {
			t.Errorf("the check misses %s", fault)
		}
	}
	err := fs.WalkDir(Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "src/core/address.ts" || name != "index.html" && !strings.HasPrefix(name, "src/") {
			return err
		}
		text, err := Files.ReadFile(name)
		for _, found := range rootedAddress.FindAll(text, -1) {
			t.Errorf("%s has %s, which fails under a sub-path; use core/address.ts", name, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
