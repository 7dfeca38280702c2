// Package words gives the terminal the site's messages, so that both say the same.
package words

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"sync"

	"github.com/playfield/playfield/internal/coach"
	"github.com/playfield/playfield/web"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

// The files are embedded and tested, so they cannot fail to read.
var catalogue = sync.OnceValue(func() map[string]any {
	messages := map[string]any{}
	names, _ := fs.Glob(web.Files, "locales/en/*.json")
	for _, name := range names {
		text, _ := fs.ReadFile(web.Files, name)
		_ = json.Unmarshal(text, &messages)
	}
	return messages
})

// Text returns a message with its placeholders filled, or the key if there is none.
func Text(key string, values map[string]any) string {
	message := catalogue()[key]
	if forms, plural := message.(map[string]any); plural {
		if message = forms["other"]; fmt.Sprint(values["count"]) == "1" {
			message = forms["one"]
		}
	}
	text, found := message.(string)
	if !found {
		return key
	}
	return placeholder.ReplaceAllStringFunc(text, func(name string) string { return fmt.Sprint(values[name[1:len(name)-1]]) })
}

// Seat returns what players call a seat.
func Seat(game, seat string) string { return Text(game+".seat."+seat, nil) }

// Reason puts a coach's reason in words.
func Reason(game string, reason coach.Reason) string {
	values := map[string]any{}
	for name, value := range reason.Values {
		if values[name] = value; name == "seat" {
			values[name] = Seat(game, fmt.Sprint(value))
		}
	}
	return Text(game+".coach."+reason.Code, values)
}
