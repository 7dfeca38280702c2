package tour

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/ui/words"
)

func TestInATournamentAllTextFitsAndAxeFindsNothing(t *testing.T) {
	browser.NeedChromium(t)
	for _, language := range words.Languages() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			newTourist(browser.NewUnseededSite(t), language, "", "/t/new").tourTournament()
		})
	}
}

func (d tourist) tourTournament() {
	d.Choose("game", "aeroplane")
	d.Choose("table", "3")
	d.Write("tournament-name", longNames[3])
	d.stop("a new tournament", ".plan")
	page := "/t/" + d.Organise()

	child := newTourist(d.Site, d.language, longNames[1], page)
	child.stop("joining", ".face-choice")
	child.Press("enter")
	child.Press("one-more")
	child.stop("one more at a device", "dialog .face-choice")
	child.Enter("Bo", "owl")
	child.stop("having joined", ".member + .member")
	for range 4 {
		d.AddToList("")
	}
	d.stopInDialog("add-bot")
	d.stopInDialog("entrant-1")
	d.Choose("format", "swiss")
	d.stop("the desk before the start", ".plan", narrow, browser.Phone, browser.Desktop)
	d.Resize(narrow)
	d.Press("start")

	child.See(".match[data-state=offer] .round-strip")
	child.SeeNo(".passing")
	child.stop("a tournament's match", ".round-strip")
	d.Press("pause")
	child.stop("a tournament's pause", ".pause")
	child.stopInDialog("round")
	child.Press("tournament-round")
	child.stop("an entrant's page", ".member .versus")

	spare := newTourist(d.Site, d.language, "", page)
	spare.Press("was-playing")
	spare.stop("who one was", "dialog .faces")
	spare.Tap("dialog [data-entrant]")
	spare.stop("a claim", ".member[data-state=claiming]")
	d.stop("the desk in a round", browser.Panel("claims"), narrow, browser.Phone, browser.Desktop)
	d.Resize(narrow)
	d.stopInDialog("result-1-1")
	child.Press("play-1")
	child.See(".pause")
	d.Press("pause")
	d.Press("bell")
	d.Press("confirm")
	d.See("[data-status=break]")
	d.Press("extend")
	child.stop("a tournament's result", ".result .round-note .button")
	d.stop("a break", "[data-status=break]")
	d.Press("finish")
	d.stop("finishing early", "dialog[open]")
	d.Press("confirm")
	d.stop("the desk at the end", ".podium")
	child.stop("the podium", ".member[data-state=over]")
	child.Follow("/")
	child.stop("a list of tournaments", "[data-list=tournaments]")
}
