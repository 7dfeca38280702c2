package connect

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

const (
	requestTime = 15 * time.Second
	// maxAnswer holds all the events of the longest match.
	maxAnswer = 64 << 20
)

// client calls a site's API as one player.
type client struct {
	http                 *http.Client
	api, token, password string
}

// refusal is a site's answer that it did not do something.
type refusal struct {
	Status int    `json:"status"`
	Code   string `json:"code"`
	Detail string `json:"detail"`
}

func (r *refusal) Error() string { return r.Detail }

// refusedFor returns the code of a refusal that would only be repeated, or "" for any other error.
func refusedFor(err error) string {
	r, refused := errors.AsType[*refusal](err)
	if !refused || r.Status == http.StatusTooManyRequests || r.Status >= http.StatusInternalServerError {
		return ""
	}
	return r.Code
}

// call sends body as JSON, and decodes the answer. Either may be nil.
func (c client) call(ctx context.Context, method, path string, body, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	var text bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&text).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.api+path, &text)
	if err != nil {
		return err
	}
	request.Header.Set("Playfield-Token", c.token) // Authorization is left to a proxy's password in the URL.
	if c.password != "" {
		request.Header.Set("Playfield-Password", url.PathEscape(c.password))
	}
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	decoder := json.NewDecoder(io.LimitReader(response.Body, maxAnswer))
	if response.StatusCode >= http.StatusMultipleChoices {
		r := new(refusal)
		if decoder.Decode(r) != nil || r.Code == "" {
			r.Code, r.Detail = "not-playfield", fmt.Sprintf("the answer is %s, and not Playfield's; is this the site's own address?", response.Status)
		}
		r.Status = response.StatusCode
		return r
	}
	if answer == nil {
		return nil
	}
	return decoder.Decode(answer)
}
