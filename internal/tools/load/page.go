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
	"github.com/coder/websocket/wsjson"

	"github.com/playfield/playfield/internal/play/match"
)

// page sends what web/src/api sends for one player in one match.
type page struct {
	url, token string
	conn       *websocket.Conn
	messages   chan []byte
	// failure is set before messages is closed.
	failure   error
	questions int
	// last is the latest event.
	last event
	// received is what has come since its owner last cleared it.
	received received
}

type received struct{ moves, bytes, choiceBytes int }

type event struct {
	Seq, Roll int
	Type      string
	Result    *struct{}
}

// request is an action, or a question for choices.
type request struct {
	Action string `json:"action"`
	ID     string `json:"id"`
	Seq    int    `json:"seq,omitempty"`
	Move   string `json:"move,omitempty"`
	Begun  string `json:"begun,omitempty"`
	Seat   string `json:"seat,omitempty"`
	Seed   string `json:"seed,omitempty"`
}

// openPage loads a match, and follows it until ctx ends.
func (s *server) openPage(ctx context.Context, id, token string) (*page, error) {
	p := &page{url: s.url + matchesPath + "/" + id, token: token, messages: make(chan []byte, 4)}
	log, err := s.fetch(ctx, http.MethodGet, p.url+"/events", token, nil)
	if err != nil {
		return nil, err
	}
	if _, err := p.decode(log); err != nil {
		return nil, err
	}
	live := fmt.Sprintf("%s/live?patch=true&since=%d", p.url, p.last.Seq)
	if p.conn, _, err = websocket.Dial(ctx, live, &websocket.DialOptions{HTTPClient: s.client}); err != nil { //nolint:bodyclose // The socket owns it.
		return nil, err
	}
	p.conn.SetReadLimit(-1)
	go p.receive(ctx)
	return p, p.ask(map[string]string{"token": token}, "update")
}

func (p *page) askChoices(begun string) error {
	p.questions++
	return p.ask(request{Action: "choices", ID: strconv.Itoa(p.questions), Begun: begun}, "choices")
}

// ask sends a message, and reads up to an answer of the given type.
func (p *page) ask(message any, answer string) error {
	err := wsjson.Write(context.Background(), p.conn, message)
	for kind := ""; err == nil && kind != answer; {
		kind, err = p.read()
	}
	return err
}

// reach reads up to the event with a seq.
func (p *page) reach(seq int) (err error) {
	for err == nil && p.last.Seq < seq {
		_, err = p.read()
	}
	return err
}

// receive reads all the time, which answers the server's pings.
func (p *page) receive(ctx context.Context) {
	context.AfterFunc(ctx, func() { _ = p.conn.CloseNow() })
	defer close(p.messages)
	for {
		var text []byte
		if _, text, p.failure = p.conn.Read(context.Background()); p.failure != nil {
			return
		}
		select {
		case p.messages <- text:
		case <-ctx.Done():
		}
	}
}

// read returns the type of the next message.
func (p *page) read() (kind string, err error) {
	text, open := <-p.messages
	if !open {
		return "", p.failure
	}
	// Parsing the choices would take cores from the server, and the moves are already planned.
	if bytes.HasPrefix(text, []byte(`{"type":"choices"`)) {
		p.received.choiceBytes += len(text)
		return "choices", nil
	}
	return p.decode(text)
}

func (p *page) decode(text []byte) (kind string, err error) {
	var message struct {
		Type   string
		Events []event
	}
	if err := json.Unmarshal(text, &message); err != nil || message.Type == "error" {
		return "", fmt.Errorf("the server sent %s", text)
	}
	p.received.bytes += len(text)
	for _, p.last = range message.Events {
		if p.last.Type == "move" {
			p.received.moves++
		}
	}
	return message.Type, nil
}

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

func (s *server) createMatch(ctx context.Context, token string, request match.Request) (id string, err error) {
	request.AwaitSeeds = true
	body, err := json.Marshal(request)
	if err != nil {
		return "", err
	}
	if body, err = s.fetch(ctx, http.MethodPost, s.url+matchesPath, token, body); err != nil {
		return "", err
	}
	var match struct{ ID string }
	err = json.Unmarshal(body, &match)
	return match.ID, err
}
