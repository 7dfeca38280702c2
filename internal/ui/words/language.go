package words

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/playfield/playfield/web"
)

// Languages lists the languages that have a catalogue, English first.
func Languages() []string { return languages(web.Files) }

// For returns the catalogue of a language such as "pl" or "zh_CN.UTF-8". Given
// "", it uses the user's locale, and gives English if that has none.
func For(name string) (*Catalogue, error) { return choose(web.Files, name) }

func choose(files fs.FS, name string) (*Catalogue, error) {
	known := languages(files)
	if name == "" {
		return load(files, cmp.Or(firstKnown(known, locales()...), source)), nil
	}
	if found := firstKnown(known, name); found != "" {
		return load(files, found), nil
	}
	return nil, fmt.Errorf("unknown language %.40q: choose from %s", name, strings.Join(known, ", "))
}

func languages(files fs.FS) []string {
	names := []string{source}
	folders, _ := fs.ReadDir(files, "locales")
	for _, folder := range folders {
		if folder.IsDir() && folder.Name() != source {
			names = append(names, folder.Name())
		}
	}
	return names
}

// locales follows POSIX, and asks the system only if no variable is set.
func locales() []string {
	if locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); locale != "" {
		return []string{locale}
	}
	return systemLocales()
}

// firstKnown compares only the base language. A matcher would also hand Russian to
// people who asked for another language of the same region.
func firstKnown(known []string, locales ...string) string {
	for _, locale := range locales {
		locale, _, _ = strings.Cut(strings.ReplaceAll(strings.TrimSpace(locale), "@", "."), ".")
		if base, sure := language.Make(locale).Base(); sure == language.Exact && slices.Contains(known, base.String()) {
			return base.String()
		}
	}
	return ""
}
