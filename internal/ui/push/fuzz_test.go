package push

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/garble"
)

// noService stands in for the network, so nothing is sent.
type noService struct{}

func (noService) Do(*http.Request) (*http.Response, error) {
	return &http.Response{Body: io.NopCloser(strings.NewReader(""))}, nil
}

// A subscription that is accepted is in its stored form, and a notice can be encrypted for it.
func FuzzSubscription(f *testing.F) {
	private, public, err := webpush.GenerateVAPIDKeys()
	check.NoError(f, err)
	text, err := json.Marshal(notice.Subscription{
		Endpoint: "https://push.example.com:443/a?b", P256DH: public, Auth: "AAAAAAAAAAAAAAAAAAAAAA==", Profile: "ada", Name: " Ada", Language: "pl",
	})
	check.NoError(f, err)
	garble.Fuzz(f, func(t *testing.T, garbled func(string) string) {
		var s notice.Subscription
		_ = json.Unmarshal([]byte(garbled(string(text))), &s) // The fields that can be read are enough.
		s, err := Checked(s)
		if err != nil {
			return
		}
		again, err := Checked(s)
		check.NoError(t, err)
		check.Equal(t, "checked again", again, s)
		to := &webpush.Subscription{Endpoint: s.Endpoint, Keys: webpush.Keys{P256dh: s.P256DH, Auth: s.Auth}}
		response, err := webpush.SendNotification([]byte("{}"), to, &webpush.Options{HTTPClient: noService{}, VAPIDPrivateKey: private, VAPIDPublicKey: public})
		check.NoError(t, err)
		check.NoError(t, response.Body.Close())
	})
}
