package board

import (
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/browser"
)

func TestChoicesAndSettingsAreRemembered(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/aeroplane")
	d.Write("name-blue", "Ola")
	d.Choose("who-red", "bot:1")
	d.Choose("takeoff", "takeoff=246")
	d.Press("settings")
	d.Choose("theme", "dark")
	d.Press("close")
	d.Press("sound")

	d.Reload()
	d.See(`[data-theme=dark] [data-action=sound][aria-label="Mute"]`)
	d.Start()
	match := d.Match()
	if !strings.Contains(match.Options, "takeoff=246") || match.Players["blue"].Name != "Ola" || !slices.Contains(match.Seats, "red") {
		t.Errorf("the match has %s and %v", match.Options, match.Players)
	}
}

func TestEveryOfferedOptionIsOneThatTheGameTakes(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Desktop, "/")
	for _, g := range games.All() {
		d.Visit("/new/" + g.Info().Name)
		for _, seat := range g.Info().Seats {
			d.Choose("who-"+seat, "me")
		}
		offered := browser.Eval[[]string](d, `[...document.querySelectorAll("details :is(input, option):not([name=help], [name=die], [name=seating], [type=text])")].map((choice) => choice.value)`)
		if len(offered) < 19 {
			t.Errorf("%s offers only %q", g.Info().Name, offered)
		}
		for _, option := range offered {
			if _, _, err := g.Start(game.Setup{Options: option, Lot: game.FirstLot}); err != nil {
				t.Errorf("%s: %v", option, err)
			}
		}
	}
}

func TestRulebookUndoesAPresetAndKeepsOtherChoices(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.Choose("margin", "margin=3")
	d.Press("preset-tournament")
	d.See(`[value="pitch=lattice"]:checked`)
	d.See(browser.Button("preset-tournament") + ":focus")
	d.Press("preset-rulebook")
	d.See(`[value="pitch=diamond"]:checked`)
	d.See(`[value="margin=1"]:checked`)

	d.Press("preset-contest")
	d.See(`[value="rounds=3"]:checked`)
	d.Choose("length", "rounds=5")
	d.Choose("pitch", "pitch=junior")
	d.Choose("margin", "margin=3")
	d.Press("preset-rulebook")
	d.See(`[value="margin=1"]:checked`)
	d.See(`[value="pitch=junior"]:checked`)
	d.See(`[value="goals=3"]:checked`)
}

func TestAFoldStaysOpenWhenAnAnswerFollowsItsOpeningAtOnce(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.See("[data-fold=options]")
	// Within one script, the answer is sure to come before the fold's toggle event.
	open := browser.Eval[bool](d, `
		document.querySelector("[data-fold=options] summary").click();
		document.querySelector("[value='pitch=junior']").click();
		document.querySelector("[data-fold=options]").open`)
	if !open {
		t.Error("the answer shut the fold")
	}
	d.Read("[data-fold=options] summary", "Junior")
}

func TestAnyLengthCanBeAgreedAndABadOneIsRefused(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.Choose("length", "goals=100")
	d.Read("footer .fault", "from 1 to 99")
	d.See(browser.Button("start") + ":disabled")
	d.Choose("length", "minutes=44")
	d.Press("more")
	d.Reload()
	d.Read("[data-fold=options] summary", "45 minutes")
	d.Start()
	if options := d.Match().Options; !strings.Contains(options, "minutes=45") {
		t.Errorf("the match has %s", options)
	}
}

func TestTheChosenCompanyIsWhoIsSeated(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.Choose("who-away", "me")
	d.Reload()
	d.See("[name=company][value=here]:checked")
	// An earlier version stored this.
	browser.Eval[string](d, `localStorage["playfield.plan.football"] = '{"seating": {"bot": {"home": "me", "away": "me"}}}'`)
	d.Press("home")
	d.Tap("[data-game=football] " + browser.Button("play"))
	d.See("[name=company][value=bot]:checked")
	d.See(`[name=who-away] [value^="bot:"]:checked`)
}

func TestASmallChildPlaysAGrownUpHereOrByLink(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	for way, open := range map[string]bool{"here": false, "by-link": true} {
		d.Tap("[data-game=football] " + browser.Button("grown-up"))
		d.Press(way)
		d.See(".match")
		child, grownUp := d.Match().Players["home"], d.Match().Players["away"]
		if child.Aids != "few" || grownUp.Aids == "few" || grownUp.Level != 0 || (grownUp.Kind == "open") != open {
			t.Errorf("%s: %+v plays %+v", way, child, grownUp)
		}
		d.Visit("/")
	}
	browser.Await[bool](d, `JSON.parse(localStorage["playfield.preferences"]).aloud`)
}
