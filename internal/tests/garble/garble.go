// Package garble lets a fuzzer change the values in real JSON, since changes to its bytes seldom get past the syntax.
package garble

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
)

const editSize, maxEdits = 4, 3

var oddities = []string{
	`null`, `true`, `false`, `0`, `1`, `2`, `3`, `7`, `-1`, `0.5`, `1000000`, `2147483648`, `9223372036854775807`, `-9223372036854775808`,
	`""`, `" "`, `"\u0000"`, `"小\n\"<"`, `"` + strings.Repeat("long", 100) + `"`, `[]`, `[null]`, `[0,0]`, `[""]`, `{}`, `{"":null}`,
	`"0000-01-01T00:00:00+23:00"`, `"0001-01-01T00:00:00Z"`, `"9999-12-31T23:59:59-23:00"`,
}

// Fuzz runs a test with a function that garbles JSON. For the first seed, that changes nothing.
func Fuzz(f *testing.F, test func(t *testing.T, garbled func(text string) string)) {
	f.Add([]byte{}, "")
	f.Fuzz(func(t *testing.T, edits []byte, word string) {
		test(t, func(text string) string {
			for i := range min(len(edits)/editSize, 1+len(edits)%maxEdits) {
				text = apply(text, [editSize]byte(edits[i*editSize:]), word)
			}
			return text
		})
	})
}

// place is a value in a document.
type place struct {
	value  any
	set    func(any)
	remove func()
}

// apply makes one edit. Two bytes choose the place, one the kind of change, and one its detail.
func apply(text string, edit [editSize]byte, word string) string {
	root := decode(text)
	places := placesIn(place{root, func(value any) { root = value }, func() { root = nil }})
	at, detail := int(edit[0])<<8|int(edit[1]), int(edit[3])
	chosen, other := places[at%len(places)], places[(at+detail)%len(places)]
	old, isText := chosen.value.(string)
	switch kind := edit[2] % 8; {
	case kind == 0:
		chosen.remove()
	case kind == 1:
		chosen.set(decode(encode(other.value)))
	case kind == 2 && json.Valid([]byte(word)):
		chosen.set(decode(word))
	case kind == 2:
		chosen.set(word)
	case kind%2 == 1 && isText && old != "":
		chosen.set(old[:detail%len(old)] + word + old[detail%len(old)+1:])
	default:
		chosen.set(decode(oddities[detail%len(oddities)]))
	}
	return encode(root)
}

func placesIn(whole place) []place {
	places := []place{whole}
	switch parent := whole.value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(parent)) {
			places = append(places, placesIn(place{parent[key], func(value any) { parent[key] = value }, func() { delete(parent, key) }})...)
		}
	case []any:
		for i, item := range parent {
			places = append(places, placesIn(place{item, func(value any) { parent[i] = value }, func() { whole.set(slices.Delete(parent, i, i+1)) }})...)
		}
	}
	return places
}

func decode(text string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		panic(err)
	}
	return value
}

func encode(value any) string {
	text, _ := json.Marshal(value) // It has been read from JSON.
	return string(text)
}
