package site

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/playfield/playfield/internal/ui/words"
)

// messagesOf returns a language's messages by file and key.
func messagesOf(t *testing.T, code string) map[string]any {
	t.Helper()
	all := map[string]any{}
	for name, text := range readAll(t, ".json") {
		if path.Dir(name) != "locales/"+code {
			continue
		}
		var messages map[string]any
		if err := json.Unmarshal([]byte(text), &messages); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for key, message := range messages {
			all[path.Base(name)+" "+key] = message
		}
	}
	return all
}

// pluralForms gives each of a language's forms, and how many of the counts up to 200 take it.
func pluralForms(code string) map[string]int {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	forms := map[string]int{"other": 0}
	for count := range 200 {
		forms[names[plural.Cardinal.MatchPlural(language.Make(code), count, 0, 0, 0, 0)]]++
	}
	return forms
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

func placeholders(text any) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(fmt.Sprint(text), -1))))
}

// faultsOf compares a translation with the English messages.
func faultsOf(english, translated map[string]any, forms map[string]int) (faults []string) {
	for key := range translated {
		if english[key] == nil {
			faults = append(faults, key+": English has no such message")
		}
	}
	for key, source := range english {
		if fault := faultOf(source, translated[key], forms); fault != "" {
			faults = append(faults, key+": "+fault)
		}
	}
	slices.Sort(faults)
	return faults
}

func faultOf(source, message any, forms map[string]int) string {
	sourceForms, counted := source.(map[string]any)
	if counted {
		source = sourceForms["other"]
	}
	want := placeholders(source)
	texts, hasForms := message.(map[string]any)
	switch wanted := slices.Sorted(maps.Keys(forms)); {
	case message == nil:
		return "missing"
	case hasForms && !counted && !slices.Contains(want, "{count}"):
		return "has plural forms, but no count"
	case (hasForms || counted && len(forms) > 1) && !slices.Equal(slices.Sorted(maps.Keys(texts)), wanted):
		return fmt.Sprint("needs the forms ", wanted)
	case !hasForms:
		texts = map[string]any{"other": message}
	}
	for form, value := range texts {
		text, _ := value.(string)
		if text == "" {
			return "empty"
		}
		// Only a form that stands for one number may spell it out. Russian's "one" is also 21.
		if forms[form] == 1 && slices.Contains(want, "{count}") {
			text += "{count}"
		}
		if got := placeholders(text); !slices.Equal(got, want) {
			return fmt.Sprintf("has the placeholders %v, not %v", got, want)
		}
	}
	return ""
}

func TestEveryLanguageIsComplete(t *testing.T) {
	english := messagesOf(t, "en")
	for _, code := range words.Languages() {
		for _, fault := range faultsOf(english, messagesOf(t, code), pluralForms(code)) {
			t.Errorf("web/locales/%s/%s", code, fault)
		}
	}
}

func TestFaultsInATranslationAreFound(t *testing.T) {
	english := map[string]any{"turn": "{name} plays", "goals": map[string]any{"one": "a goal", "other": "{count} goals"}}
	const forms = `"few": "{count} b", "many": "{count} c", "other": "{count} d"`
	for change, want := range map[string]string{
		`{}`:                                   "",
		`{"turn": null}`:                       "turn: missing",
		`{"turn": ""}`:                         "turn: empty",
		`{"spare": "a"}`:                       "spare: English has no such message",
		`{"turn": "a"}`:                        "turn: has the placeholders [], not [{name}]",
		`{"turn": "{name} {seat}"}`:            "turn: has the placeholders [{name} {seat}], not [{name}]",
		`{"turn": {"other": "{name}"}}`:        "turn: has plural forms, but no count",
		`{"goals": "{count} a"}`:               "goals: needs the forms [few many one other]",
		`{"goals": {` + forms + `}}`:           "goals: needs the forms [few many one other]",
		`{"goals": {"one":"a",` + forms + `}}`: "goals: has the placeholders [], not [{count}]",
	} {
		var russian map[string]any
		for _, text := range []string{`{"turn": "{name} a", "goals": {"one": "{count} a", ` + forms + `}}`, change} {
			if err := json.Unmarshal([]byte(text), &russian); err != nil {
				t.Fatal(err)
			}
		}
		if got := strings.Join(faultsOf(english, russian, pluralForms("ru")), "; "); got != want {
			t.Errorf("%s: got %q, want %q", change, got, want)
		}
	}
}
