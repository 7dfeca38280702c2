package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/ui/push"
)

// maxKept is more profiles than a device holds.
const maxKept = 100

func (s *server) addNoticeRoutes(api huma.API) {
	route(s, api, "GET /site/notices/key", "getPushKey", "", s.getPushKey)
	route(s, api, "POST /site/notices/on", "subscribe", "", s.subscribe)
	route(s, api, "POST /site/notices/off", "unsubscribe", "", s.unsubscribe)
}

func (s *server) getPushKey(ctx context.Context, _ *struct{}) (*reply[string], error) {
	key, err := push.Key(ctx, s.Store)
	return &reply[string]{key.Public}, err
}

func (s *server) subscribe(ctx context.Context, in *struct{ Body notice.Subscription }) (*struct{}, error) {
	person, err := s.personToChange(ctx)
	if err != nil {
		return nil, err
	}
	checked, err := push.Checked(in.Body)
	if err != nil {
		return nil, newProblem(http.StatusUnprocessableEntity, "bad-subscription", err.Error())
	}
	return nil, s.Store.Subscribe(ctx, person.Own, checked)
}

type unsubscription struct {
	Endpoint string   `json:"endpoint"`
	Except   []string `json:"except"`
}

// unsubscribe needs no token: the endpoint is the device's secret, and a profile that has left it has taken its token along.
func (s *server) unsubscribe(ctx context.Context, in *struct{ Body unsubscription }) (*struct{}, error) {
	if limited := s.quotas.profiles.take(callerOf(ctx).address); limited != nil {
		return nil, limited
	}
	if len(in.Body.Except) > maxKept {
		return nil, newProblem(http.StatusBadRequest, "bad-request", "except has more profiles than a device holds")
	}
	return nil, s.Store.Unsubscribe(ctx, in.Body.Endpoint, in.Body.Except...)
}
