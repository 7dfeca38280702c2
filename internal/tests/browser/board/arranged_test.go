package board

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

// Blue's second plane gives it a choice, so that each move waits for a tap.
func TestEveryKindOfFlightEndsWhereTheRulesSay(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.Animate()
	for _, c := range []struct{ name, from, move, to string }{
		{"a 6 in the home column", "0,52/b,b/b,b/b,b/blue", "6:52-54", "0,54/b,b/b,b/b,b/blue"},
		{"the exact finish", "0,52/b,b/b,b/b,b/blue", "4:52-56", "0,56/b,b/b,b/b,b/yellow"},
		{"a capture sends yellow home", "0,15/b,4/b,4/b,4/blue", "2:15-17", "0,17/b,b/b,4/b,4/yellow"},
		{"a capture sends green home", "0,28/b,5/b,5/b,5/blue", "3:28-31", "0,31/b,5/b,b/b,5/yellow"},
		{"a capture sends red home", "0,41/b,4/b,4/b,4/blue", "2:41-43", "0,43/b,4/b,4/b,b/yellow"},
		{"staying on an own colour", "0,7/b,b/b,b/b,b/blue", "3:7-10", "0,10/b,b/b,b/b,b/yellow"},
		{"a jump and the shortcut", "0,12/b,b/b,b/b,b/blue", "2:12-14-18-30", "0,30/b,b/b,b/b,b/yellow"},
		{"a crash", "0,27/b,b/3,3/b,b/blue", "2:27-29", "b,0/b,b/b,b/b,b/yellow"},
		{"a perch", "0,27/b,b/3,3/b,b/blue", "6:27-29", "0,29/b,b/3,3/b,b/blue@29"},
		{"turning back", "0,27/b,b/3,3/b,b/blue", "5:27-26", "0,26/b,b/3,3/b,b/yellow"},
	} {
		t.Log(c.name)
		before := d.Arrange("aeroplane", "planes=2", c.from, int(c.move[0]-'0'))
		d.TapAeroplaneMove(c.move)
		d.See(fmt.Sprintf(".match[data-state=offer][data-seq='%d'][data-position=%q]", before.Seq+1, c.to))
		d.CheckDrawing(d.Match())
	}
}

func TestNoTurnIsOfferedWhileTheTimersBotPlaysIt(t *testing.T) {
	s := browser.NewSite(t, 1)
	s.Config.Hall.Timing.BotPace = time.Hour
	d := s.Open(browser.Phone, "/")
	d.OpenArranged("aeroplane", "planes=2", "0,7/b,b/b,b/b,b/blue", 3, func(log []match.Event) {
		log[0].Setup.TurnSeconds, log[1].SpentMS = 30, 30_000
	})
	d.Read(".timer", "0:00")
	d.See(".match[data-state=playing]")
}

func TestWhoResignsComesLastAndANameKeepsItsDirection(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.OpenArranged("aeroplane", "planes=1,places=on,seats=blue+yellow+green", "55/3/20/-/blue", 1, func(log []match.Event) {
		log[0].Setup.Sitters["yellow"] = match.Sitter{Kind: match.Person, Name: "مريم"}
	})
	d.Read(".action-bar", "\u2068مريم\u2069’s turn")
	d.Use("resign")
	d.Press("confirm")
	browser.Party{"green": d}.PlayUntil(browser.After(0))
	d.Use("more")
	d.Press("abandon")
	d.Press("confirm")
	d.See(".result li:last-child[data-seat=yellow]")
	d.Read(".moves li", "Reaches the finish")
}

func TestAPlaneThatCannotMoveSaysWhy(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.Arrange("aeroplane", "", "b,b,20,40/b,b,b,b/b,b,b,b/b,b,b,b/blue", 3)
	d.See(".board [data-movable]")
	d.Tap(".board [data-seat=blue][data-plane=b]")
	d.Read(".bubble", "Rule 2")
}

func TestAnOwnGoalAsksFirstAndIsNoWinForItsScorer(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	before := d.Arrange("football", "pitch=junior,goals=1", "d2,b4,c4,e3,g4/e10,b8,c8,g8,h8/e3/home", 0)
	d.Tap(".board [data-own-goal][data-field=e1]")
	d.Press("cancel")
	d.SeeNo("dialog")
	if d.Match().Seq != before.Seq {
		t.Fatal("the own goal was played without a yes")
	}
	d.Tap(".board [data-own-goal][data-field=e1]")
	d.Press("confirm")
	d.See(".result[data-winners=away]")
	if match := d.Match(); !slices.Equal(match.Result.Winners, []string{"away"}) || match.Score["away"] != 1 {
		t.Errorf("the score is %v and %v win", match.Score, match.Result.Winners)
	}
}
