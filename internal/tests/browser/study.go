package browser

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
)

// AskSite posts a body to one of the page's own routes, or without one gets it.
func AskSite[T any](s *Site, path string, body any) (reply T) {
	s.T.Helper()
	request := httptest.NewRequest(http.MethodGet, "http://localhost/site/"+path, nil)
	if body != nil {
		encoded, err := json.Marshal(body)
		Must(s.T, err)
		request = httptest.NewRequest(http.MethodPost, request.URL.String(), bytes.NewReader(encoded))
		request.Header.Set("Content-Type", "application/json")
	}
	response := httptest.NewRecorder()
	s.ServeHTTP(response, request)
	if response.Code != http.StatusOK {
		s.T.Fatalf("%s: %s", path, response.Body)
	}
	Must(s.T, json.Unmarshal(response.Body.Bytes(), &reply))
	return reply
}

var bounces = regexp.MustCompile(":.*:")

// TapOnDesk taps out a move on a study page.
func (d *Device) TapOnDesk(move string) {
	d.T.Helper()
	d.See(".desk[data-offer]")
	switch {
	case d.Count(".desk[data-game=aeroplane]") > 0:
		d.TapAeroplaneMove(move)
	case strings.HasPrefix(move, "="):
		d.Press("ready")
	default:
		// Outside puzzles a kick is tapped where it ends, whatever boards it comes off.
		if d.Count(".desk.puzzle") == 0 {
			move = bounces.ReplaceAllString(move, ":")
		}
		d.TapFootballMove(move)
		if d.Count(Button("pass-ball")) > 0 {
			d.Press("pass-ball")
		}
	}
}

func (d *Device) Advice() string {
	d.T.Helper()
	return Await[string](d, `document.querySelector(".board [data-advice]")?.dataset.advice`)
}
