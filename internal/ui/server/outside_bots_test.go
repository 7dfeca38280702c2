package server

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/outside"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const announce, againstKicker = "POST " + botsPath, `{"game":"football","players":{"home":"me","away":"bot:Kicker"}}`

func takingBots(c *Config) { c.OutsideBots = true }

func (f *fixture) connectBot(c servertest.Client, as BotAnnouncement) {
	f.Helper()
	f.want("the status of "+as.Name, c.Send(f, announce, as).Status, http.StatusNoContent)
}

func TestOnlyTheBotsThatTheHostAllowsConnect(t *testing.T) {
	f := serve(t)
	f.wantProblem(f.bo.Send(t, announce, BotAnnouncement{Name: "Kicker"}), http.StatusForbidden, "no-outside-bots")
	f.wantProblem(f.ada.Send(t, create, againstKicker), http.StatusUnprocessableEntity, "bad-players")

	f = serve(t, takingBots, func(c *Config) { c.BotKey, c.Limits.Guesses = "sesame", 2 })
	right := BotAnnouncement{Name: "Kicker", Key: "sesame"}
	f.wantProblem(f.anyone.Send(t, announce, right), http.StatusUnauthorized, "token-needed")
	f.connectBot(f.bo, right)
	for _, key := range []string{"", "barley"} {
		f.wantProblem(f.bo.Send(t, announce, BotAnnouncement{Name: "Kicker", Key: key}), http.StatusForbidden, "wrong-key")
	}
	f.wantProblem(f.bo.Send(t, announce, right), http.StatusTooManyRequests, "too-many-guesses")
}

func TestTheHostRefusesOneBot(t *testing.T) {
	f := serve(t, takingBots, func(c *Config) { c.RefusedBots = []string{"Kicker"} })
	for _, name := range []string{"Kicker", "k1ck-er"} {
		f.wantProblem(f.bo.Send(t, announce, BotAnnouncement{Name: name}), http.StatusForbidden, "bot-refused")
	}
	f.connectBot(f.ada, BotAnnouncement{Name: "Keeper"})
}

func TestABotsNameIsItsOwn(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		f.connectBot(f.bo, BotAnnouncement{Name: "Kicker"})
		time.Sleep(24 * time.Hour)
		for name, code := range map[string]string{
			"kicker": "name-taken", "K1ck_er": "name-taken", "Titan": "name-taken", "B0LT": "name-taken",
			"Kiсker": "bad-name", "3": "bad-name", "": "bad-name", "two words": "bad-name", "a23456789012345678901": "bad-name",
		} {
			f.wantProblem(f.ada.Send(f, announce, BotAnnouncement{Name: name}), http.StatusUnprocessableEntity, code)
		}
		time.Sleep(90 * 24 * time.Hour)
		f.connectBot(f.ada, BotAnnouncement{Name: "Kicker"})
	}, takingBots)
}

func TestABotIsOfferedWhileItIsConnectedAndHasRoom(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		listed := func() []outside.ConnectedBot {
			return servertest.Call[[]outside.ConnectedBot](f, f.anyone, "GET "+botsPath, nil)
		}
		refused := func(request string, status int, code string) {
			f.Helper()
			f.wantProblem(f.ada.Send(f, create, request), status, code)
		}
		f.connectBot(f.bo, BotAnnouncement{Name: "Kicker", Games: []string{"football"}})
		f.want("the list", fmt.Sprint(listed()), "[{Kicker map[football:{1200 400}]}]")
		f.wantProblem(f.ada.Send(f, announce, BotAnnouncement{Name: "Flyer"}), http.StatusTooManyRequests, "too-many-bots")
		refused(`{"game":"aeroplane","players":{"blue":"me","red":"bot:Kicker"}}`, http.StatusUnprocessableEntity, "bot-away")

		view := f.ada.Step(f, f.ada.Create(f, againstKicker))
		f.want("the bot's inbox", servertest.Call[club.MatchPage](f, f.bo, "GET "+inboxPath, nil).Matches[0].Awaits, match.AwaitedTurn)
		f.bo.Step(f, view)
		f.want("the people to invite", len(servertest.Call[[]club.Acquaintance](f, f.ada, "GET /api/v1/opponents", nil)), 0)
		refused(againstKicker, http.StatusTooManyRequests, "bots-busy")

		time.Sleep(outside.Lease)
		f.want("the list", len(listed()), 0)
		refused(againstKicker, http.StatusUnprocessableEntity, "bot-away")

		time.Sleep(10 * time.Minute)
		f.connectBot(f.bo, BotAnnouncement{Name: "Kicker"})
		refused(`{"game":"aeroplane","real_dice":true,"players":{"blue":"me","red":"bot:Kicker"}}`, http.StatusUnprocessableEntity, "one-device")
		refused(`{"game":"aeroplane","rated":true,"pace":"now","turn_seconds":60,"players":{"blue":"me","green":"bot:Kicker","red":"bot:Kicker"}}`,
			http.StatusUnprocessableEntity, "bad-players")
		f.ada.Create(f, againstKicker)
	}, takingBots, func(c *Config) { c.Limits.OutsideBots, c.Limits.BotMatches = 1, 1 })
}

func TestABotDoesNotKeepAMatchThatItsPersonHasRemoved(t *testing.T) {
	f := serve(t, takingBots)
	f.connectBot(f.bo, BotAnnouncement{Name: "Kicker"})
	view := f.bo.Step(t, f.ada.Step(t, f.ada.Create(t, againstKicker)))
	f.ada.Act(t, view, match.Action{Action: match.Resign})
	f.want("the status", f.ada.Send(t, "DELETE /site/matches/"+view.ID+"?expect=delete", nil).Status, http.StatusNoContent)
	f.wantProblem(f.bo.Send(t, get(view, ""), nil), http.StatusNotFound, "no-such-match")
}
