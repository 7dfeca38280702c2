package certificate

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strings"
)

// maxAnswer is far above any certificate chain.
const maxAnswer = 1 << 20

// reporter is a transport that logs what goes wrong with the authority.
// autocert drops the cause of a failed challenge, and says nothing of a failed renewal.
type reporter struct{ log *slog.Logger }

func (r reporter) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	var body []byte
	if err == nil {
		defer response.Body.Close()
		body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	}
	if err != nil {
		r.log.Warn("the certificate authority cannot be reached", "error", err)
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	for _, cause := range refusals(body) {
		r.log.Warn("the certificate authority refused", "cause", cause)
	}
	return response, nil
}

// refusals reads a problem or an authorisation of RFC 8555.
func refusals(body []byte) (causes []string) {
	var answer struct {
		Type, Detail string
		Challenges   []struct{ Error struct{ Detail string } }
	}
	_ = json.Unmarshal(body, &answer) // Any other answer has no refusal.
	// A stale nonce is routine, and the request is repeated.
	if answer.Detail != "" && !strings.HasSuffix(answer.Type, ":badNonce") {
		causes = append(causes, answer.Detail)
	}
	for _, challenge := range answer.Challenges {
		if challenge.Error.Detail != "" {
			causes = append(causes, challenge.Error.Detail)
		}
	}
	return causes
}
