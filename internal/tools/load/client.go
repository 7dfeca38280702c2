package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/coder/websocket"

	"github.com/playfield/playfield/internal/live/table"
)

const matchesPath = "/api/v1/matches"

// call returns the body of a reply that is no refusal.
func (s *server) call(ctx context.Context, method, url, token string, body []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	reply, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	if reply.StatusCode >= http.StatusBadRequest {
		defer reply.Body.Close()
		problem, _ := io.ReadAll(reply.Body)
		return nil, fmt.Errorf("the server answered %s", bytes.TrimSpace(problem))
	}
	return reply.Body, nil
}

func (s *server) fetch(ctx context.Context, method, url, token string, body []byte) ([]byte, error) {
	reply, err := s.call(ctx, method, url, token, body)
	if err != nil {
		return nil, err
	}
	defer reply.Close()
	return io.ReadAll(reply)
}

// matchAt is a match at one seq.
type matchAt struct {
	ID  string
	Seq int
}

func (s *server) post(ctx context.Context, path, token string, request any) (match matchAt, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return match, err
	}
	if body, err = s.fetch(ctx, http.MethodPost, s.url+path, token, body); err != nil {
		return match, err
	}
	return match, json.Unmarshal(body, &match)
}

// socket follows a match until the context that opened it ends. Its reads and
// writes take none, which would cost more than the rest of the client.
type socket struct {
	conn    *websocket.Conn
	message bytes.Buffer
}

func (s *server) follow(ctx context.Context, match matchAt, token string) (*socket, error) {
	url := fmt.Sprintf("%s%s/%s/live?since=%d", s.url, matchesPath, match.ID, match.Seq)
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: s.client}) //nolint:bodyclose // The socket owns it.
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	k := &socket{conn: conn}
	return k, k.send(fmt.Appendf(nil, `{"token":%q}`, token))
}

func (k *socket) send(message []byte) error {
	return k.conn.Write(context.Background(), websocket.MessageText, message)
}

// next returns a message, which holds until the next call.
func (k *socket) next() ([]byte, error) {
	_, reader, err := k.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	k.message.Reset()
	_, err = k.message.ReadFrom(reader)
	return k.message.Bytes(), err
}

// await reads the event with a seq and, for its sender, the ack. It looks only
// at how messages begin, since parsing them would cost as much as serving them.
func (k *socket) await(seq int, needsAck bool) (message []byte, err error) {
	event := append(strconv.AppendInt(append(make([]byte, 0, 32), `{"seq":`...), int64(seq), 10), ',')
	for needsEvent := true; needsEvent || needsAck; {
		switch message, err = k.next(); {
		case err != nil:
			return nil, err
		case needsEvent && bytes.HasPrefix(message, event):
			needsEvent = false
		case needsAck && bytes.HasPrefix(message, []byte(`{"type":"ack"`)):
			needsAck = false
		default:
			return nil, fmt.Errorf("in place of event %d, the server sent %s", seq, message)
		}
	}
	return message, nil
}

func (k *socket) nextEvent() (event table.Event, err error) {
	message, err := k.next()
	if err != nil {
		return event, err
	}
	if err := json.Unmarshal(message, &event); err != nil || event.Seq == 0 {
		return event, fmt.Errorf("in place of an event, the server sent %s", message)
	}
	return event, nil
}
