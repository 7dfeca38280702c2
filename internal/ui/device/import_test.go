package device

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const (
	race        = `{"game":"aeroplane","options":"planes=1,first=blue","players":{"blue":"me","green":"bot:1"}}`
	importRoute = "POST /site/matches"
)

func TestAServerRefusesALogThatTheRulesDoNotGive(t *testing.T) {
	inFakeTime(t, "logs", func(t *testing.T) {
		device, page := newDevice(t)
		s := begin(device, race)
		s.play(toTheEnd)
		honest, server := page.logs[s.id].Transfer, newServer(t)
		edited := func(seq int, edit func(*match.Event)) table.Transfer {
			log := honest
			log.Events = slices.Clone(log.Events)
			e := decode[match.Event](t, string(log.Events[seq-1].Body))
			edit(&e)
			log.Events[seq-1].Body = []byte(encode(e))
			return log
		}
		for name, log := range map[string]any{
			"another roll":     edited(2, func(e *match.Event) { e.Roll = e.Roll%6 + 1 }),
			"an illegal move":  edited(3, func(e *match.Event) { e.Move = "6:50-56" }),
			"another position": edited(3, func(e *match.Event) { e.Position = "55/-/b/-/blue" }),
			"another start":    edited(1, func(e *match.Event) { e.Position = "55/-/b/-/blue" }),
			"an early win":     edited(3, func(e *match.Event) { e.Result = &match.Result{Winners: []string{"blue"}} }),
			"an open seat":     edited(1, func(e *match.Event) { e.Setup.Sitters["green"] = match.Sitter{Kind: match.Open} }),
			"a sixth level":    edited(1, func(e *match.Event) { e.Setup.Sitters["green"] = match.Sitter{Kind: match.Bot, Level: 6} }),
			"a rated match":    edited(1, func(e *match.Event) { e.Setup.Rated = true }),
			"the year 9999":    edited(3, func(e *match.Event) { e.At = e.At.AddDate(7999, 0, 0) }),
			"no set-up":        edited(1, func(e *match.Event) { e.Setup = nil }),
			"another secret":   strings.Replace(encode(honest), `"secret":"`, `"secret":"0`, 1),
			"a bot as player":  strings.ReplaceAll(encode(honest), `"player":"device"`, `"player":""`),
			"a path as its id": strings.Replace(encode(honest), honest.ID, "../../x/yz", 1),
			"no events":        table.Transfer{ID: honest.ID},
		} {
			_, code := server.call(importRoute, log)
			check.Equal(t, name, code, "bad-log")
		}
		_, code := server.call(importRoute, strings.Replace(encode(honest), `"format":1`, `"format":99`, 1))
		check.Equal(t, "a newer format", code, "newer-format")
		_, code = server.call(servertest.Route("GET", honest.ID, ""), nil)
		check.Equal(t, "the match", code, "no-such-match")
	})
}

func TestADeviceRatesNoMatch(t *testing.T) {
	inFakeTime(t, "device", func(t *testing.T) {
		device, _ := newDevice(t)
		_, code := device.call("POST /api/v1/matches", `{"game":"football","rated":true,"pace":"now","turn_seconds":60,"players":{"home":"me","away":"bot:1"}}`)
		check.Equal(t, "the refusal", code, "bad-options")
	})
}

func TestADeviceReadsAnOutcomeFromItsLog(t *testing.T) {
	inFakeTime(t, "device", func(t *testing.T) {
		device, _ := newDevice(t)
		s := begin(device, race)
		s.act(match.Action{Action: match.Hint})
		s.act(match.Action{Action: match.Resign})
		text, _ := device.call("GET /device/matches/"+s.id+"/outcome", nil)
		check.Equal(t, "who took a hint", decode[match.Outcome](t, text).Facts.Hinted, []string{"blue"})
	})
}

func TestAServerTakesTheRestOfALogButNoOtherCourse(t *testing.T) {
	inFakeTime(t, "logs", func(t *testing.T) {
		device, page := newDevice(t)
		s, server := begin(device, race), newServer(t)
		there := &scene{backend: server, id: s.id, random: s.random}
		give := func(want string) {
			t.Helper()
			s.log()
			_, code := server.call(importRoute, page.logs[s.id].Transfer)
			check.Equal(t, "refusal", code, want)
		}
		_, code := server.call(importRoute+"?existing=true", page.logs[s.id].Transfer)
		check.Equal(t, "refusal of the rest of an unknown match", code, "no-such-match")
		give("")
		_, code = server.call(importRoute, strings.Replace(encode(page.logs[s.id].Transfer), `"level":1`, `"level":5`, 1))
		check.Equal(t, "refusal of another set-up", code, "diverged")
		// The device knows the secret, so nobody else may come to play against its dice.
		there.act(match.Action{Action: match.Unseat, Seat: "green"})
		s.act(match.Action{Action: match.Unseat, Seat: "green"})
		check.Equal(t, "refusals", append(there.refusals, s.refusals...), []string{"one-device", "one-device"})

		s.play(4)
		give("")
		check.Equal(t, "the server's match", there.log().Match.Standing, s.log().Match.Standing)
		there.act(match.Action{Action: match.Pause})
		give("")
		s.play(1)
		give("diverged")
		check.Equal(t, "the server's status", there.log().Match.Status, match.StatusPaused)
	})
}

func TestAServerRefusesALogThatIsLongerThanAnyMatch(t *testing.T) {
	inFakeTime(t, "logs", func(t *testing.T) {
		device, page := newDevice(t)
		s := begin(device, race)
		log := page.logs[s.id].Transfer
		for seq := 2; seq < 20_100; seq += 2 {
			log.Events = append(log.Events,
				table.TransferEvent{Player: player, Body: fmt.Appendf(nil, `{"seq":%d,"type":"pause","what":"pause","seat":"blue"}`, seq)},
				table.TransferEvent{Player: player, Body: fmt.Appendf(nil, `{"seq":%d,"type":"resume","seat":"blue"}`, seq+1)})
		}
		server := newServer(t)
		_, code := server.call(importRoute, log)
		check.Equal(t, "refusal of 20,000 events", code, "bad-log")
		log.Events = log.Events[:101]
		_, code = server.call(importRoute, log)
		check.Equal(t, "refusal of the first 101", code, "")
	})
}

func TestALogWithOtherSeatsThanItsPositionOpens(t *testing.T) {
	inFakeTime(t, "device", func(t *testing.T) {
		device, page := newDevice(t)
		s := begin(device, race)
		s.act(match.Action{Action: match.Resign})
		other, _ := newDevice(t)
		_, code := other.call("POST /device/matches", strings.ReplaceAll(encode(page.logs[s.id].Transfer), `"green"`, `"red"`))
		check.Equal(t, "refusal", code, "")
		check.Equal(t, "the places", get[table.View](other, "GET /device/matches/"+s.id, nil).Facts.Places, map[string]int{"red": 1, "blue": 2})
	})
}
