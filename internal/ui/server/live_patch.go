package server

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
)

// applyEvents copies from events to a view what a client copies, so that a patch need not repeat it.
func applyEvents(view *table.View, events []json.RawMessage) error {
	for _, text := range events {
		var event struct {
			Seq int       `json:"seq"`
			At  time.Time `json:"at"`
			game.Standing
		}
		if err := json.Unmarshal(text, &event); err != nil {
			return err
		}
		view.Seq, view.Updated = event.Seq, event.At
		if event.Position != "" {
			view.Standing = event.Standing
		}
	}
	return nil
}

// viewFields come from the type, so that patches cover any field that is added to it.
var viewFields = slices.DeleteFunc(reflect.VisibleFields(reflect.TypeFor[table.View]()), func(field reflect.StructField) bool {
	return field.Anonymous || !field.IsExported() || field.Tag.Get("json") == "-"
})

// changedFields returns the fields that differ, by their JSON names. One that JSON now omits is nil.
func changedFields(before, after *table.View) map[string]any {
	changes := map[string]any{}
	for _, field := range viewFields {
		was, is := reflect.ValueOf(before).Elem().FieldByIndex(field.Index), reflect.ValueOf(after).Elem().FieldByIndex(field.Index)
		// Comparing through pointers saves a copy of each field.
		if reflect.DeepEqual(was.Addr().Interface(), is.Addr().Interface()) {
			continue
		}
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		changes[name] = is.Interface()
		if is.IsZero() && strings.HasPrefix(option, "omit") {
			changes[name] = nil
		}
	}
	return changes
}
