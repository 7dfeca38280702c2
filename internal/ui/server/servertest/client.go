// Package servertest is a client of the API for tests, and a network for tests in fake time.
package servertest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// Matches is the route that makes a match.
const Matches = "/api/v1/matches"

// Client is one player, or an onlooker if it has no token.
type Client struct {
	URL    string
	Token  string
	Header http.Header
	// HTTP is http.DefaultClient if nil.
	HTTP *http.Client
}

// Reply is a whole response.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// As returns the client with another token.
func (c Client) As(token string) Client {
	c.Token = token
	return c
}

// With returns the client with these headers, given as name, value, name, value.
func (c Client) With(pairs ...string) Client {
	c.Header = http.Header{}
	for i := 0; i < len(pairs); i += 2 {
		c.Header.Add(pairs[i], pairs[i+1])
	}
	return c
}

// Try sends a request such as "GET /path". A body that is not a string goes as JSON.
func (c Client) Try(ctx context.Context, route string, body any) (Reply, error) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, strings.NewReader(Encode(body)))
	if err != nil {
		return Reply{}, err
	}
	maps.Copy(request.Header, c.Header)
	request.Host = c.Header.Get("Host")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return Reply{response.StatusCode, response.Header, string(text)}, err
}

// Encode gives a body as JSON. Text is sent as it is.
func Encode(body any) string {
	if text, ok := body.(string); ok || body == nil {
		return text
	}
	text, err := json.Marshal(body)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Send is Try for a server that must answer.
func (c Client) Send(t testing.TB, route string, body any) Reply {
	t.Helper()
	reply, err := c.Try(t.Context(), route, body)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

// Decode reads a successful reply.
func Decode[T any](reply Reply) (value T, err error) {
	if reply.Status >= http.StatusMultipleChoices {
		return value, fmt.Errorf("status %d: %s", reply.Status, reply.Body)
	}
	err = json.Unmarshal([]byte(reply.Body), &value)
	return value, err
}

// Call sends a request that must succeed, and decodes its reply.
func Call[T any](t testing.TB, c Client, route string, body any) T {
	t.Helper()
	value, err := Decode[T](c.Send(t, route, body))
	if err != nil {
		t.Fatalf("%s: %v", route, err)
	}
	return value
}

// Route gives a route under a match, such as Route("GET", id, "/record").
func Route(method, id, rest string) string { return method + " " + Matches + "/" + id + rest }

// Create makes a match.
func (c Client) Create(t testing.TB, request any) table.View {
	t.Helper()
	return Call[table.View](t, c, "POST "+Matches, request)
}

// Get returns a match.
func (c Client) Get(t testing.TB, id string) table.View {
	t.Helper()
	return Call[table.View](t, c, Route("GET", id, ""), nil)
}

// Act sends an action at the seq of a match, and returns the match after it.
func (c Client) Act(t testing.TB, view table.View, a match.Action) table.View {
	t.Helper()
	a.Seq = view.Seq
	return Call[table.View](t, c, Route("POST", view.ID, "/actions"), a)
}

// Legal asks the server for the actions with which the seat in turn can go on.
// There may be none if the match has moved on.
func (c Client) Legal(ctx context.Context, view table.View) ([]match.Action, error) {
	if view.Needs == "roll" {
		return []match.Action{{Seq: view.Seq, Action: "roll"}}, nil
	}
	advice := "/moves"
	if view.Needs == "lineup" {
		advice = "/choices"
	}
	reply, err := c.Try(ctx, Route("GET", view.ID, advice), nil)
	if err != nil {
		return nil, err
	}
	legal, err := Decode[struct {
		Seq     int
		Moves   []string
		Choices struct{ Suggested string }
	}](reply)
	if err != nil || legal.Seq != view.Seq {
		return nil, err
	}
	if legal.Choices.Suggested != "" {
		legal.Moves = []string{legal.Choices.Suggested}
	}
	actions := make([]match.Action, len(legal.Moves))
	for i, move := range legal.Moves {
		actions[i] = match.Action{Seq: view.Seq, Action: "move", Move: move}
	}
	return actions, nil
}

// Step makes the first legal action.
func (c Client) Step(t testing.TB, match table.View) table.View {
	t.Helper()
	actions, err := c.Legal(t.Context(), match)
	if len(actions) == 0 {
		t.Fatalf("no legal action at seq %d: %v", match.Seq, err)
	}
	return c.Act(t, match, actions[0])
}
