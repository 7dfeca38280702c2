package device

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestAServerAndADeviceForeseeTheSame(t *testing.T) {
	inFakeTime(t, "resigning twice", func(t *testing.T) {
		device, _ := newDevice(t)
		for _, b := range []backend{newServer(t), device} {
			s := begin(b, `{"game":"aeroplane","players":{"blue":"me","yellow":"me","green":"me"}}`)
			foreseen := get[match.Consequence](b, servertest.Route("GET", s.id, "/consequence?action=resign&seat=blue"), nil)
			check.Equal(t, "the effect", foreseen.Effect, match.BotPlaysOn)
			s.act(match.Action{Action: match.Resign, Seat: "yellow", Expect: &foreseen})
			s.act(match.Action{Action: match.Resign, Seat: "blue", Expect: &foreseen})
			check.Equal(t, "refusals", s.refusals, []string{"consequence-changed"})
		}
	})
}
