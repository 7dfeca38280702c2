package online

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// withSiblings gives a device a fox, who is the rivals' own person, and an owl, who is the current one.
func withSiblings(d *browser.Device) rivals {
	r := withRival(d)
	d.MakeProfile("fox", false)
	d.MakeProfile("owl", true)
	return r
}

// threeSeats is Ada's table, at which she moves last.
func (r rivals) threeSeats(terms string) table.View {
	return r.ada.Create(r.t, fmt.Sprintf(`{"game":"aeroplane","options":"first=yellow","names":{"blue":"Ada"},%s
		"players":{"blue":"me","yellow":"open","green":"open"}}`, terms))
}

// seatBoth has the fox sit down as yellow, and bring the owl as green.
func seatBoth(d *browser.Device, m table.View) {
	d.T.Helper()
	d.Follow("/m/" + m.ID)
	d.Choose("newcomer", "0")
	d.Tap("[data-seat=yellow] " + browser.Button("join"))
	d.Tap("[data-seat=green] " + browser.Button("companion"))
	d.See("dialog " + browser.Portrait("owl"))
	check.Equal(d.T, "the people without a seat", d.Count("dialog "+browser.Button("person")), 1)
	d.Tap("dialog " + browser.Portrait("owl"))
}

func playYellowAndGreen(d *browser.Device) {
	d.T.Helper()
	for view := d.Match(); view.Turn != "blue"; view = d.Match() {
		if !d.PlaysItself(view) && d.Offers(view) {
			if view.Roll == 0 {
				d.Press("roll")
			} else {
				d.TapAeroplaneMove(d.GoodMove(view))
			}
		}
		d.AwaitSeqAfter(view.Seq)
	}
	d.See(".action-bar[data-seat=blue]")
}

func TestTwoChildrenAtOneTabletJoinAnothersTable(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	r := withSiblings(d)
	m := r.threeSeats("")
	seatBoth(d, m)
	d.See(".match[data-state=offer]")
	check.Equal(t, "the seats that the fox moves for", r.own.Get(t, m.ID).You, []string{"yellow", "green"})

	d.Follow("/")
	d.Read(firstRow, "Ada, Fox, and Owl")
	switchTo(d, "owl")
	d.Read(firstRow, "Fox")
	d.See(browser.Button("profiles") + " .awaited-dot:not([hidden])")
	d.Press("profiles")
	d.Read(fmt.Sprintf("dialog button:has(%s)", browser.Portrait("fox")), "1 waiting for you")
	d.Press("close")
	d.Tap(firstRow + " a")
	playYellowAndGreen(d)
}

func TestARatedTableTakesTurnsBetweenTheProfilesOfATablet(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	r := withSiblings(d)
	m := r.threeSeats(`"rated":true,"pace":"now","turn_seconds":300,`)
	seatBoth(d, m)
	d.See(".match[data-state=offer]")
	check.Equal(t, "the fox's seats", r.own.Get(t, m.ID).You, []string{"yellow"})
	d.Read(".action-bar", "Fox’s turn")
	playYellowAndGreen(d)
	d.Read(".player[data-seat=green]", "You")
	d.Follow("/")
	d.Read(firstRow, "Rated · 5 minutes a turn")
}

func TestAResultSaysHowItCameAbout(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	r := withRival(d)
	bo := r.ada.As(identity.NewToken())
	m := r.threeSeats(`"rated":true,"pace":"now","turn_seconds":300,`)
	m = bo.Act(t, r.own.Act(t, m, match.Action{Action: match.Join, Seat: "green"}), match.Action{Action: match.Join, Seat: "yellow"})
	for seat, player := range []servertest.Client{bo, r.own, r.ada} {
		for m = player.Get(t, m.ID); m.Turn == []string{"yellow", "green", "blue"}[seat]; {
			m = player.Step(t, m)
		}
	}
	d.Follow("/m/" + m.ID)
	d.See(".action-bar")
	bo.Act(t, bo.Get(t, m.ID), match.Action{Action: match.Resign})
	d.Read(".toast", "A bot plays on")
	r.own.Act(t, r.own.Get(t, m.ID), match.Action{Action: match.Resign})
	d.See(".result li:last-child[data-seat=yellow]")
	check.Equal(t, "toasts over the result", d.Count(".toast"), 0)

	d.Follow("/history")
	d.Read("[data-remarks]", "By resignation · Rated")
	d.Follow("/progress")
	d.Read(".game-tabs [aria-current]", "Aeroplane Chess")
}

func TestAGuestAtATabletTakesNoProfilesResult(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	r := withSiblings(d)
	m := r.invite("blue")
	d.Follow("/m/" + m.ID)
	d.Choose("newcomer", "guest")
	d.Sit("Gran", "green")
	browser.Await[bool](d, `Number(document.querySelector(".match").dataset.seq) >= 3`)
	check.Equal(t, "the seats that count for no profile", len(d.Events(match.Credited)), 1)
}

func TestTheGrownUpMayBeAProfile(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	withSiblings(d)
	d.Press("grown-up")
	d.Tap("dialog " + browser.Portrait("fox"))
	d.See(".player[data-seat=away] " + browser.Portrait("fox"))
	d.Resign()
	d.Read("[data-unplayed]", "before any move")
}

func TestHistoryAndRatingsAreKeptForOfflineUntilTheProfileGoes(t *testing.T) {
	d := browser.Installed(t)
	r := withRival(d)
	d.MakeProfile("fox", false)
	m := r.own.Act(t, r.ada.Create(t, `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"open"},
		"names":{"blue":"Ada"},"rated":true,"pace":"now","turn_seconds":300}`), match.Action{Action: match.Join})
	d.Follow("/m/" + m.ID)
	d.See(".match[data-seq='3']") // The page has added its dice seed.
	d.Follow("/")
	m = r.ada.Get(t, m.ID)
	for _, player := range []servertest.Client{r.ada, r.own} {
		for turn := m.Turn; m.Turn == turn; {
			action := match.Action{Action: match.Roll}
			if m.Roll > 0 {
				action = match.Action{Action: match.Move, Move: d.GoodMove(m)}
			}
			m = player.Act(t, m, action)
		}
	}
	r.ada.Act(t, r.ada.Get(t, m.ID), match.Action{Action: match.Resign})
	d.Press("seen")
	const kept = `Object.keys(localStorage).filter((key) => key.startsWith("playfield.known.")).map((key) => localStorage[key]).join()`
	browser.Await[bool](d, `%s.includes(%q) && %[1]s.includes('"history":[{')`, kept, m.ID)

	d.GoOffline()
	d.Visit("/history")
	d.See("[data-partial]")
	d.See("[data-outcome=won]")
	d.Read(".opponents", "Ada")
	d.Follow("/progress/aeroplane")
	d.Read(".whose", "Fox")
	d.Read("[data-card=matches]:has(.progress-figure)", "last known")

	// The page is in sight all along, and learns of the deletion by itself.
	d.Flaky.Store(true)
	d.Reconnect()
	d.SeeNo("[data-card=matches] [role=status]")
	check.Equal(t, "the deletion", r.own.Send(t, "DELETE /site/profile", nil).Status, 204)
	d.Follow("/history")
	d.SeeNo(".whose")
	d.Read(".toast", "was deleted on another device")
	check.Equal(t, "the match is still kept", browser.Eval[bool](d, `%s.includes(%q)`, kept, m.ID), false)
}
