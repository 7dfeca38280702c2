package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

// checkResult holds the page to the final position, so that a win cannot show as a loss.
func checkResult(d *browser.Device, view table.View, title string) {
	d.T.Helper()
	lead := 0
	for seat, score := range view.Score {
		if slices.Contains(view.Result.Winners, seat) {
			lead += score
		} else {
			lead -= score
		}
	}
	if lead <= 0 {
		d.T.Errorf("%v win with the score %v", view.Result.Winners, view.Score)
	}
	d.See(fmt.Sprintf(".result[data-winners=%q]", strings.Join(view.Result.Winners, "+")))
	d.Read(".result h2", title)
	if listed, played := d.Count(".moves li"), len(d.Events(match.Moved)); listed != played {
		d.T.Errorf("the list has %d moves of %d", listed, played)
	}
}

func TestFootballAgainstABotToTheEnd(t *testing.T) {
	for i, on := range []browser.Screen{browser.Phone, browser.Tablet, browser.Desktop} {
		t.Run(on.Name, func(t *testing.T) {
			d := browser.NewSite(t, uint64(i)).Open(on, "/")
			d.Tap("[data-game=football] .lid")
			d.Start("pitch", "pitch="+[]string{"junior", "lattice", "classic"}[i], "length", "goals=1", "who-away", "bot:1")
			d.CheckFits()
			match := browser.Party{"home": d}.PlayToEnd()
			checkResult(d, match, map[string]string{"home": "You win!", "away": "Pip wins!"}[match.Result.Winners[0]])

			d.Tap(".result " + browser.Button("rematch"))
			browser.Await[bool](d, "!location.pathname.endsWith(%q)", match.ID)
			if first := "first=home"; strings.Contains(d.Match().Options, first) == strings.Contains(match.Options, first) {
				t.Errorf("the rematch has the same kick-off: %s", d.Match().Options)
			}
		})
	}
}

func TestAeroplaneAgainstBotsToTheEnd(t *testing.T) {
	for i, on := range []browser.Screen{browser.Phone, browser.Tablet, browser.Desktop} {
		t.Run(on.Name, func(t *testing.T) {
			d := browser.NewSite(t, uint64(i)).Open(on, "/")
			d.Tap("[data-game=aeroplane] " + browser.Button("play"))
			d.Start([][]string{
				{"planes", "planes=2"},
				{"planes", "planes=1", "who-red", "bot:1"},
				{"planes", "planes=1", "who-red", "bot:1", "who-yellow", "bot:2", "teams", "teams=on"},
			}[i]...)
			d.CheckFits()
			match := browser.Party{"blue": d}.PlayToEnd()
			if slices.Contains(match.Result.Winners, "blue") {
				checkResult(d, match, "You win!")
			} else {
				checkResult(d, match, " win")
			}

			d.Tap(".result " + browser.Button("dice"))
			if proved := d.Count("[data-verdict=yes]"); proved != 4 {
				t.Errorf("the page proves %d of 4 things about the dice: %s", proved, browser.Eval[string](d, `document.querySelector(".findings").innerText`))
			}
		})
	}
}

func TestTwoPeopleOnOneDeviceAndTheWinnerIsNamed(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Tablet, "/new/football?with=here")
	names := map[string]string{"home": "<b>Żaneta", "away": "Юра & 明"}
	d.Write("name-home", names["home"])
	d.Write("name-away", names["away"])
	d.Start("pitch", "pitch=junior", "length", "goals=1")
	corner := d.Aim(browser.Spot("b2"))
	match := browser.Party{"home": d, "away": d}.PlayUntil(func(table.View) bool {
		if now := d.Aim(browser.Spot("b2")); now != corner {
			t.Fatalf("the board moved between turns, from %v to %v", corner, now)
		}
		return false
	})
	checkResult(d, match, names[match.Result.Winners[0]]+" wins!")
}

func TestOneTapStartsASmallChildsGame(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	for name, option := range map[string]string{"football": "pitch=junior", "aeroplane": "planes=2"} {
		d.Tap(fmt.Sprintf("[data-game=%s] %s", name, browser.Button("child")))
		d.See(".match[data-state=offer]")
		match := d.Match()
		if !strings.Contains(match.Options, option) || match.Players[match.Seats[1]].Level != 1 {
			t.Errorf("a child's %s has %s and %v", name, match.Options, match.Players)
		}
		if aids := match.Players[match.Seats[0]].Aids; (aids == "few") != (name == "football") {
			t.Errorf("a child's %s has the aids %q", name, aids)
		}
		d.Press("home")
	}
}
