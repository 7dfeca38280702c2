package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

func TestChoicesAndSettingsAreRemembered(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/aeroplane")
	d.write("name-blue", "Ola")
	d.choose("who-red", "bot:1")
	d.choose("takeoff", "takeoff=246")
	d.press("settings")
	d.choose("theme", "dark")
	d.press("close")
	d.press("sound")

	d.reload()
	d.see(`[data-theme=dark] [data-action=sound][aria-label="Mute"]`)
	d.start()
	match := d.match()
	if !strings.Contains(match.Options, "takeoff=246") || match.Players["blue"].Name != "Ola" || !slices.Contains(match.Seats, "red") {
		t.Errorf("the match has %s and %v", match.Options, match.Players)
	}
}

func TestEveryOfferedOptionIsOneThatTheGameTakes(t *testing.T) {
	d := newSite(t, 1).open(desktop, "/")
	for _, g := range games.All() {
		d.visit("/new/" + g.Info().Name)
		for _, seat := range g.Info().Seats {
			d.choose("who-"+seat, "me")
		}
		offered := eval[[]string](d, `[...document.querySelectorAll("details :is(input, option):not([name=help], [name=die], [name=seating], [type=text])")].map((choice) => choice.value)`)
		if len(offered) < 19 {
			t.Errorf("%s offers only %q", g.Info().Name, offered)
		}
		for _, option := range offered {
			if _, _, err := g.Start(game.Setup{Options: option, Lot: func(int) int { return 0 }}); err != nil {
				t.Errorf("%s: %v", option, err)
			}
		}
	}
}

func TestRulebookUndoesAPresetAndKeepsOtherChoices(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.choose("margin", "margin=3")
	d.press("preset-tournament")
	d.see(`[value="pitch=lattice"]:checked`)
	d.see(button("preset-tournament") + ":focus")
	d.press("preset-rulebook")
	d.see(`[value="pitch=diamond"]:checked`)
	d.see(`[value="margin=1"]:checked`)

	d.press("preset-contest")
	d.see(`[value="rounds=3"]:checked`)
	d.choose("length", "rounds=5")
	d.choose("pitch", "pitch=junior")
	d.choose("margin", "margin=3")
	d.press("preset-rulebook")
	d.see(`[value="margin=1"]:checked`)
	d.see(`[value="pitch=junior"]:checked`)
	d.see(`[value="goals=3"]:checked`)
}

func TestAFoldStaysOpenWhenAnAnswerFollowsItsOpeningAtOnce(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.see("[data-fold=options]")
	// Within one script, the answer is sure to come before the fold's toggle event.
	open := eval[bool](d, `
		document.querySelector("[data-fold=options] summary").click();
		document.querySelector("[value='pitch=junior']").click();
		document.querySelector("[data-fold=options]").open`)
	if !open {
		t.Error("the answer shut the fold")
	}
	d.read("[data-fold=options] summary", "Junior")
}

func TestAnyLengthCanBeAgreedAndABadOneIsRefused(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.choose("length", "goals=100")
	d.read("footer .fault", "from 1 to 99")
	d.see(button("start") + ":disabled")
	d.choose("length", "minutes=44")
	d.press("more")
	d.reload()
	d.read("[data-fold=options] summary", "45 minutes")
	d.start()
	if options := d.match().Options; !strings.Contains(options, "minutes=45") {
		t.Errorf("the match has %s", options)
	}
}

func TestTheChosenCompanyIsWhoIsSeated(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.choose("who-away", "me")
	d.reload()
	d.see("[name=company][value=here]:checked")
	// An earlier version stored this.
	eval[string](d, `localStorage["playfield.plan.football"] = '{"seating": {"bot": {"home": "me", "away": "me"}}}'`)
	d.press("home")
	d.tap("[data-game=football] " + button("play"))
	d.see("[name=company][value=bot]:checked")
	d.see(`[name=who-away] [value^="bot:"]:checked`)
}

func TestASmallChildPlaysAGrownUpHereOrByLink(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	for way, open := range map[string]bool{"here": false, "by-link": true} {
		d.tap("[data-game=football] " + button("grown-up"))
		d.press(way)
		d.see(".match")
		child, grownUp := d.match().Players["home"], d.match().Players["away"]
		if child.Aids != "few" || grownUp.Aids == "few" || grownUp.Level != 0 || (grownUp.Kind == "open") != open {
			t.Errorf("%s: %+v plays %+v", way, child, grownUp)
		}
		d.visit("/")
	}
	await[bool](d, `JSON.parse(localStorage["playfield.preferences"]).aloud`)
}
