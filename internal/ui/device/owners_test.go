package device

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestAnImportCreditsOnlyTheOwnersThatItProves(t *testing.T) {
	const sister = "sister-sister-sister-sister"
	for name, tokens := range map[string][]string{"proved": {sister}, "unproved": {identity.Hash(sister)}} {
		inFakeTime(t, name, func(t *testing.T) {
			device, page := newDevice(t)
			s := begin(device, fmt.Sprintf(`{"game":"aeroplane","options":"planes=1","players":{"blue":"me","green":"me"},"profiles":{"blue":"","green":%q}}`, sister))
			s.play(toTheEnd)
			server := newServer(t)
			_, code := server.call(importRoute, struct {
				table.Transfer
				Tokens []string `json:"tokens"`
			}{page.logs[s.id].Transfer, tokens})
			check.Equal(t, "the refusal", code, "")
			var seats []string
			for _, past := range servertest.Call[club.History](t, server.client.As(sister), "GET /site/history", nil).Matches {
				seats = append(seats, past.You...)
			}
			check.Equal(t, "the sister's seats", seats, map[string][]string{"proved": {"green"}}[name])
		})
	}
}
