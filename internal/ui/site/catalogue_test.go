package site

import (
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/web"
)

// The compiler checks the keys that the page spells out. These tests cover those
// that it makes from the server's words, and text that bypasses the catalogue.

func readAll(t *testing.T, extension string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(web.Files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != extension {
			return err
		}
		text, err := fs.ReadFile(web.Files, name)
		files[name] = string(text)
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("%d %s files, %v", len(files), extension, err)
	}
	return files
}

func catalogue(t *testing.T) map[string]any {
	t.Helper()
	messages := map[string]any{}
	for name, text := range readAll(t, ".json") {
		if path.Dir(name) != "locales/en" {
			continue
		}
		if err := json.Unmarshal([]byte(text), &messages); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return messages
}

func TestAllThatTheServerNamesHasAMessage(t *testing.T) {
	named := map[string][]string{
		"football.reason.":  football.Reasons(),
		"aeroplane.reason.": aeroplane.Reasons(),
		"picture.":          match.Pictures,
		"reaction.":         table.Reactions,
	}
	for _, g := range games.All() {
		named[g.Info().Name+".seat."] = g.Info().Seats
	}
	messages := catalogue(t)
	for prefix, names := range named {
		for _, name := range names {
			if messages[prefix+name] == nil {
				t.Errorf("there is no message %s%s", prefix, name)
			}
		}
	}
}

func TestEveryMessageIsUsed(t *testing.T) {
	var keys []*regexp.Regexp
	spelt, made := regexp.MustCompile(`"([\w.-]+)"`), regexp.MustCompile("`([\\w.-]*\\$\\{[^\n]*?\\}[\\w.-]*)`")
	variable := regexp.MustCompile(`\$\{.*\}`)
	serversWord := regexp.MustCompile(`\.(reason|seat|coach|puzzle)\.`)
	usedInGo := regexp.MustCompile(`^(terminal|sheet|language|preview|push|fault)\.|^site\.(tagline|needsScript)$`)
	used := map[string]bool{}
	for _, text := range readAll(t, ".ts") {
		for _, key := range spelt.FindAllStringSubmatch(text, -1) {
			used[key[1]] = true
		}
		for _, key := range made.FindAllStringSubmatch(text, -1) {
			if form := variable.ReplaceAllString(strings.ReplaceAll(key[1], ".", `\.`), ".+"); strings.Contains(form, `\.`) {
				keys = append(keys, regexp.MustCompile("^"+form+"$"))
			}
		}
	}
	for key := range catalogue(t) {
		byGame := serversWord.MatchString(key) || usedInGo.MatchString(key)
		if !used[key] && !byGame && !slices.ContainsFunc(keys, func(form *regexp.Regexp) bool { return form.MatchString(key) }) {
			t.Errorf("the message %s is never used", key)
		}
	}
}

func TestNoSentenceBypassesTheCatalogue(t *testing.T) {
	comment := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	sentence := regexp.MustCompile("[\"`][A-Z][a-z]+(?: [a-z]+)+[.!?]?[\"`]")
	for name, text := range readAll(t, ".ts") {
		if found := sentence.FindAllString(comment.ReplaceAllString(text, ""), -1); found != nil {
			t.Errorf("%s has %q", name, found)
		}
	}
}
