package server

import (
	"encoding/json"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// ClientMessage is what a socket takes: a token, an action, a ping or a request for choices.
type ClientMessage struct {
	Token *string `json:"token,omitempty"`
	match.Action
	Begun string `json:"begun,omitempty" doc:"With choices in football, the run that the kicks are to follow."`
}

// SocketMessage is anything that a socket sends, except a single event.
type SocketMessage struct {
	Type    string            `json:"type" enum:"update,patch,ack,pong,choices,error"`
	ID      string            `json:"id,omitempty" doc:"The id of the message that this answers."`
	Events  []json.RawMessage `json:"events,omitzero"`
	Match   *table.View       `json:"match,omitempty"`
	Changes map[string]any    `json:"changes,omitempty" doc:"The match's fields that differ once the events are applied. Null removes one."`
	*match.Choices
	Problem *Problem `json:"problem,omitempty"`
}
