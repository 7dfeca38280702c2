package server

import (
	"context"
	"encoding/json"
	"time"

	"github.com/coder/websocket"
)

// clientTimeout is how long a client may take to accept a message, to answer a ping, or to send its token.
const clientTimeout = 10 * time.Second

// connection is a WebSocket with limits on sizes and waits.
type connection struct{ ws *websocket.Conn }

// receive passes on the client's messages, and closes the channel when the connection ends.
func (c connection) receive(ctx context.Context) <-chan []byte {
	c.ws.SetReadLimit(maxMessage)
	messages := make(chan []byte)
	go func() {
		defer close(messages)
		for {
			_, text, err := c.ws.Read(ctx)
			if err != nil {
				return
			}
			select {
			case messages <- text:
			case <-ctx.Done():
				return
			}
		}
	}()
	return messages
}

func (c connection) send(ctx context.Context, message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, clientTimeout)
	defer cancel()
	return c.ws.Write(ctx, websocket.MessageText, text)
}

// ping closes the connection unless the client answers in time.
func (c connection) ping(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, clientTimeout)
	defer cancel()
	if c.ws.Ping(ctx) != nil {
		_ = c.ws.CloseNow()
	}
}
