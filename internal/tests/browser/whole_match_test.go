package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/live/table"
)

// checkResult holds the page to the final position, so that a win cannot show as a loss.
func (d *device) checkResult(view table.View, title string) {
	d.t.Helper()
	lead := 0
	for seat, score := range view.Score {
		if slices.Contains(view.Result.Winners, seat) {
			lead += score
		} else {
			lead -= score
		}
	}
	if lead <= 0 {
		d.t.Errorf("%v win with the score %v", view.Result.Winners, view.Score)
	}
	d.see(fmt.Sprintf(".result[data-winners=%q]", strings.Join(view.Result.Winners, "+")))
	d.read(".result h2", title)
	if listed, played := d.count(".moves li"), len(d.events(match.Moved)); listed != played {
		d.t.Errorf("the list has %d moves of %d", listed, played)
	}
}

func TestFootballAgainstABotToTheEnd(t *testing.T) {
	for i, on := range []screen{phone, tablet, desktop} {
		t.Run(on.name, func(t *testing.T) {
			d := newSite(t, uint64(i)).open(on, "/")
			d.tap("[data-game=football] .lid")
			d.start("pitch", "pitch="+[]string{"junior", "lattice", "classic"}[i], "length", "goals=1", "who-away", "bot:1")
			d.checkFits()
			match := party{"home": d}.playToEnd()
			d.checkResult(match, map[string]string{"home": "You win!", "away": "Pip wins!"}[match.Result.Winners[0]])

			d.tap(".result " + button("rematch"))
			await[bool](d, "!location.pathname.endsWith(%q)", match.ID)
			if first := "first=home"; strings.Contains(d.match().Options, first) == strings.Contains(match.Options, first) {
				t.Errorf("the rematch has the same kick-off: %s", d.match().Options)
			}
		})
	}
}

func TestAeroplaneAgainstBotsToTheEnd(t *testing.T) {
	for i, on := range []screen{phone, tablet, desktop} {
		t.Run(on.name, func(t *testing.T) {
			d := newSite(t, uint64(i)).open(on, "/")
			d.tap("[data-game=aeroplane] " + button("play"))
			d.start([][]string{
				{"planes", "planes=2"},
				{"planes", "planes=1", "who-red", "bot:1"},
				{"planes", "planes=1", "who-red", "bot:1", "who-yellow", "bot:2", "teams", "teams=on"},
			}[i]...)
			d.checkFits()
			match := party{"blue": d}.playToEnd()
			if slices.Contains(match.Result.Winners, "blue") {
				d.checkResult(match, "You win!")
			} else {
				d.checkResult(match, " win")
			}

			d.tap(".result " + button("dice"))
			if proved := d.count("[data-verdict=yes]"); proved != 4 {
				t.Errorf("the page proves %d of 4 things about the dice: %s", proved, eval[string](d, `document.querySelector(".findings").innerText`))
			}
		})
	}
}

func TestTwoPeopleOnOneDeviceAndTheWinnerIsNamed(t *testing.T) {
	d := newSite(t, 1).open(tablet, "/new/football?with=here")
	names := map[string]string{"home": "<b>Żaneta</b>", "away": "Юра & 明"}
	d.write("name-home", names["home"])
	d.write("name-away", names["away"])
	d.start("pitch", "pitch=junior", "length", "goals=1")
	corner := d.aim(spot("b2"))
	match := party{"home": d, "away": d}.playUntil(func(table.View) bool {
		if now := d.aim(spot("b2")); now != corner {
			t.Fatalf("the board moved between turns, from %v to %v", corner, now)
		}
		return false
	})
	d.checkResult(match, names[match.Result.Winners[0]]+" wins!")
}

func TestOneTapStartsASmallChildsGame(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	for name, option := range map[string]string{"football": "pitch=junior", "aeroplane": "planes=2"} {
		d.tap(fmt.Sprintf("[data-game=%s] %s", name, button("child")))
		d.see(".match[data-state=offer]")
		match := d.match()
		if !strings.Contains(match.Options, option) || match.Players[match.Seats[1]].Level != 1 {
			t.Errorf("a child's %s has %s and %v", name, match.Options, match.Players)
		}
		if aids := match.Players[match.Seats[0]].Aids; (aids == "few") != (name == "football") {
			t.Errorf("a child's %s has the aids %q", name, aids)
		}
		d.press("home")
	}
}
