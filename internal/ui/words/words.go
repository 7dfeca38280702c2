// Package words gives the terminal the site's messages, so that both say the same.
package words

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// source is the language in which messages are written first, and which fills the gaps of the others.
const source = "en"

// Values fill a message's {placeholders}. A message with plural forms selects one by "count".
type Values = map[string]any

// Catalogue is the messages of one language.
type Catalogue struct {
	tag      language.Tag
	messages map[string]any
	fallback *Catalogue
}

// load reads locales/NAME/*.json. The files are embedded and tested, so they cannot fail to read.
func load(files fs.FS, name string) *Catalogue {
	c := &Catalogue{tag: language.Make(name), messages: map[string]any{}}
	paths, _ := fs.Glob(files, path.Join("locales", name, "*.json"))
	for _, file := range paths {
		text, _ := fs.ReadFile(files, file)
		_ = json.Unmarshal(text, &c.messages)
	}
	if name != source {
		c.fallback = load(files, source)
	}
	return c
}

// Only returns a catalogue of the messages whose keys have one of these prefixes.
func (c *Catalogue) Only(prefixes ...string) *Catalogue {
	if c == nil {
		return nil
	}
	subset := &Catalogue{tag: c.tag, messages: map[string]any{}, fallback: c.fallback.Only(prefixes...)}
	for key, entry := range c.messages {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			subset.messages[key] = entry
		}
	}
	return subset
}

// Has reports whether there is such a message.
func (c *Catalogue) Has(key string) bool {
	return c.messages[key] != nil || c.fallback != nil && c.fallback.Has(key)
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Text returns a message with its placeholders filled from pairs of name and
// value, or the key if there is none.
func (c *Catalogue) Text(key string, pairs ...any) string {
	values := Values{}
	for i := 1; i < len(pairs); i += 2 {
		values[fmt.Sprint(pairs[i-1])] = pairs[i]
	}
	return c.Fill(key, values)
}

// Fill is Text for values that are in a map already.
func (c *Catalogue) Fill(key string, values Values) string {
	entry := c.messages[key]
	if forms, counted := entry.(map[string]any); counted {
		if entry = forms[c.pluralForm(values["count"])]; entry == nil {
			entry = forms["other"]
		}
	}
	text, found := entry.(string)
	switch {
	case !found && c.fallback != nil:
		return c.fallback.Fill(key, values)
	case !found:
		return key
	}
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		if value, given := values[name[1:len(name)-1]]; given {
			return fmt.Sprint(value)
		}
		return name
	})
}

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// pluralForm gives "" for the form "other", which in all of our languages is also that of fractions.
func (c *Catalogue) pluralForm(count any) string {
	n, err := strconv.ParseFloat(fmt.Sprint(count), 64)
	if err != nil || n != math.Trunc(n) {
		return ""
	}
	const largest = 10_000_000 // MatchPlural accepts a larger number modulo this.
	return formNames[plural.Cardinal.MatchPlural(c.tag, int(math.Mod(math.Abs(n), largest)), 0, 0, 0, 0)]
}

// Number formats as fmt does, with the language's decimal mark.
func (c *Catalogue) Number(format string, n float64) string {
	return message.NewPrinter(c.tag).Sprintf(format, n)
}

// List joins items as "a, b and c".
func (c *Catalogue) List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return c.Text("terminal.list.last", "most", strings.Join(items[:last], c.Text("terminal.list.comma")), "last", items[last])
}
