package servertest

import (
	"context"
	"encoding/json"
	"io"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// Message is anything that a socket delivers. Only an event has an At.
type Message struct {
	match.Event
	ID      string
	Events  []match.Event
	Match   table.View
	Choices json.RawMessage
	Problem struct{ Code string }
}

// Dial opens a match's socket. The reply is the refusal, if the server gave one.
func (c Client) Dial(ctx context.Context, id, query string) (*websocket.Conn, Reply, error) {
	options := &websocket.DialOptions{HTTPClient: c.HTTP, HTTPHeader: c.Header}
	conn, response, err := websocket.Dial(ctx, c.URL+Matches+"/"+id+"/live?"+query, options)
	if err == nil {
		conn.SetReadLimit(-1)
		return conn, Reply{}, nil
	}
	if response == nil {
		return nil, Reply{}, err
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body) // The library has it in memory.
	return nil, Reply{response.StatusCode, response.Header, string(body)}, err
}

// Socket is a connection that must work.
type Socket struct {
	*websocket.Conn
	t testing.TB
}

// Follow opens a match's socket, and sends the client's token if it has one.
func (c Client) Follow(t testing.TB, id, query string) Socket {
	t.Helper()
	conn, _, err := c.Dial(t.Context(), id, query)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	s := Socket{conn, t}
	if c.Token != "" {
		s.Send(map[string]string{"token": c.Token})
	}
	return s
}

// Send writes a string as it is, and anything else as JSON.
func (s Socket) Send(message any) {
	s.t.Helper()
	if err := s.Write(s.t.Context(), websocket.MessageText, []byte(Encode(message))); err != nil {
		s.t.Fatal(err)
	}
}

// Next reads one message.
func (s Socket) Next() (m Message) {
	s.t.Helper()
	if err := wsjson.Read(s.t.Context(), s.Conn, &m); err != nil {
		s.t.Fatal(err)
	}
	return m
}

// Ask sends a message and returns its answer, skipping events, updates and patches.
func (s Socket) Ask(message any) Message {
	s.t.Helper()
	s.Send(message)
	for {
		if m := s.Next(); m.At.IsZero() && m.Type != "update" && m.Type != "patch" {
			return m
		}
	}
}

// Drain reads on in the background, which answers the server's pings. The
// channel closes when the connection does.
func (s Socket) Drain() <-chan Message {
	messages := make(chan Message, 1000)
	go func() {
		defer close(messages)
		for {
			var m Message
			if wsjson.Read(context.Background(), s.Conn, &m) != nil {
				return
			}
			messages <- m
		}
	}()
	return messages
}
