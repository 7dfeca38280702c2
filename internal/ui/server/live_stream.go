package server

import (
	"net/url"

	"github.com/playfield/playfield/internal/live/table"
)

// mode is the form in which a socket sends news. docs/api.md describes each.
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
