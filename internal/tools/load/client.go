package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/playfield/playfield/internal/play/match"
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
