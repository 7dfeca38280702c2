package server

import (
	"encoding/json"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
)

// mode is the form in which a socket sends news. docs/bots/api.md describes each.
type mode int

const (
	eventsMode mode = iota
	viewMode
	patchMode
)

func modeOf(query url.Values) mode {
	switch {
	case query.Get("patch") == "true":
		return patchMode
	case query.Get("view") == "true":
		return viewMode
	}
	return eventsMode
}

// stream turns what has happened at a table into messages for one client.
type stream struct {
	watcher *table.Watcher
	mode    mode
	// since is the last seq that the client has.
	since int
	// sent is the match as the client has it, once patches can follow.
	sent *table.View
}

// read returns the messages that bring the client up to date.
func (s *stream) read() (messages []any, err error) {
	if s.mode != eventsMode {
		update, err := s.readUpdate()
		if err != nil {
			return nil, err
		}
		return []any{update}, nil
	}
	events, err := s.watcher.ReadText(s.since, nil)
	s.since += len(events)
	for _, event := range events {
		messages = append(messages, event)
	}
	return messages, err
}

func (s *stream) readUpdate() (SocketMessage, error) {
	var view table.View
	events, err := s.watcher.ReadText(s.since, &view)
	if err != nil {
		return SocketMessage{}, err
	}
	before := s.sent
	s.since = view.Seq
	if s.mode == patchMode {
		s.sent = &view
	}
	if before == nil {
		return SocketMessage{Type: "update", Events: events, Match: &view}, nil
	}
	err = applyEvents(before, events)
	return SocketMessage{Type: "patch", Events: events, Changes: changedFields(before, &view)}, err
}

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
		// Most fields are equal by ==, which is far quicker.
		if field.Type.Comparable() && was.Equal(is) || reflect.DeepEqual(was.Interface(), is.Interface()) {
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
