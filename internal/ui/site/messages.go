package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// messages are a language's texts by their keys.
type messages map[string]json.RawMessage

// pageMessages merges languages, without the terminal's and the spreadsheet's messages.
func pageMessages(sources fs.FS, codes ...string) (messages, error) {
	merged := messages{}
	for _, code := range codes {
		names, _ := fs.Glob(sources, path.Join("locales", code, "*.json")) // Only a bad pattern fails.
		for _, name := range names {
			if file := path.Base(name); file == "terminal.json" || file == "sheet.json" {
				continue
			}
			text, err := fs.ReadFile(sources, name)
			if err == nil {
				err = json.Unmarshal(text, &merged)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return merged, nil
}

// take moves some of the messages into a set of their own.
func (m messages) take(wanted func(key string) bool) messages {
	taken := messages{}
	for key, text := range m {
		if wanted(key) {
			taken[key] = text
			delete(m, key)
		}
	}
	return taken
}

// script adds the messages to those that the page has.
func (m messages) script() []byte {
	text, _ := json.Marshal(m) // They have just been read from JSON.
	return fmt.Appendf(nil, "globalThis.messages=Object.assign(globalThis.messages||{},%s)", text)
}

// keyUse is the message keys that a script may ask for: those that it spells out, and those that fit a template of its.
type keyUse struct {
	spelt map[string]bool
	made  []*regexp.Regexp
}

var (
	speltKey    = regexp.MustCompile(`"[\w-]+\.[\w.-]+"`)
	madeKey     = regexp.MustCompile("`(?:[\\w.-]*\\$\\{[^{}`]*\\})+[\\w.-]*`")
	keyVariable = regexp.MustCompile(`\$\{[^{}]*\}`)
	keyWord     = regexp.MustCompile(`\w\.|\.\w`)
)

func keysUsedBy(script []byte) keyUse {
	use := keyUse{spelt: map[string]bool{}}
	for _, key := range speltKey.FindAll(script, -1) {
		use.spelt[strings.Trim(string(key), `"`)] = true
	}
	for _, template := range madeKey.FindAll(script, -1) {
		form := keyVariable.ReplaceAllString(strings.Trim(string(template), "`"), "*")
		if keyWord.MatchString(form) {
			use.made = append(use.made, regexp.MustCompile("^"+strings.NewReplacer(".", `\.`, "*", ".*").Replace(form)+"$"))
		}
	}
	return use
}

func (u keyUse) has(key string) bool {
	return u.spelt[key] || slices.ContainsFunc(u.made, func(form *regexp.Regexp) bool { return form.MatchString(key) })
}

// onlyInExtras tells the keys that the extra pages use and the first page does not.
func (s *Site) onlyInExtras() func(key string) bool {
	script := func(name string) []byte { return s.assets[s.addresses[name]].plain() }
	first, extras := keysUsedBy(slices.Concat(script("site.js"), script(sharedChunk))), keysUsedBy(script(extrasChunk))
	known := map[string]bool{}
	return func(key string) bool {
		if _, found := known[key]; !found {
			known[key] = extras.has(key) && !first.has(key)
		}
		return known[key]
	}
}
