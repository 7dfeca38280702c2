package online

import (
	"net/http"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestAnOutsideBotIsPickedMarkedAndForfeits(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	r := withRival(d)
	bot := r.ada
	check.Equal(t, "the announcement", bot.Send(t, "POST /api/v1/bots", `{"name":"Kicker_with_20_signs"}`).Status, http.StatusNoContent)

	d.Follow("/new/football")
	d.Read("[name=who-away] optgroup", "Kicker_with_20_signs (bot) · 1200")
	d.Choose("who-away", "bot:Kicker_with_20_signs")
	d.See("[data-seat=away] [data-picture=football-outside]")
	d.CheckFits()
	check.Equal(t, "there is room for a name", browser.Eval[bool](d, `document.querySelector("[data-seat=home] input[type=text]").offsetWidth >= 80`), true)
	d.Start()
	d.Read(".player[data-seat=away]", "Guest bot")
	d.See(".player[data-seat=away] [data-picture=football-outside]")
	d.CheckFits()

	bot.Act(t, bot.Get(t, d.MatchID()), match.Action{Action: match.Resign, Forfeit: match.ForfeitIllegal})
	d.Read(".result", "(bot) tried a move against the rules, and forfeits.")
	d.CheckFits()

	bot.Send(t, "DELETE /api/v1/bots", nil)
	d.Visit("/new/football")
	d.Read("[name=who-away] option:checked", "Not here")
	d.Flaky.Store(true) // The refusal is logged.
	d.Press("start")
	d.Read("body", "That bot is not here just now.")
}

func TestAnOrganiserAddsAnOutsideBot(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	withRival(d).ada.Send(t, "POST /api/v1/bots", `{"name":"Kicker"}`)
	d.Follow("/t/new")
	d.Organise()
	d.Press("add-bot")
	d.Choose("bot", "bot:Kicker")
	browser.Await[bool](d, `!document.querySelector("[name=role]").checkVisibility()`)
	d.Save()
	d.Read(".side-badge:has([data-picture$=outside])", "Kicker (bot)")
}
