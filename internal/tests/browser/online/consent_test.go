package online

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

func TestARemovalWhoseConsequenceChangesAsksAgain(t *testing.T) {
	host, guest, _ := browser.TwoPhones(t, "football")
	host.Press("home")
	host.Press("remove")
	host.Read("dialog", "Nobody wins or loses.")

	guest.Use("resign")
	guest.Read("dialog", "loses the match")
	guest.Press("confirm")
	guest.See(".result")
	host.Press("confirm")
	host.Read("dialog", "nothing was done. It leaves your lists")
	host.Press("confirm")
	host.SeeNo(browser.Button("remove"))
	if result := guest.Match().Result; result.Reason != match.ByResignation {
		t.Errorf("the result is %+v", result)
	}
}

func TestAQuestionIsSeenOverAnythingAndWaitingCoversNothing(t *testing.T) {
	host, guest, _ := browser.TwoPhones(t, "aeroplane")
	host.Read(".match-head .expiry", "is deleted on")
	guest.Press("menu")
	host.Use("more")
	host.Press("draw")
	host.Read("dialog", "The others are asked.")
	host.Press("confirm")
	host.Read(".waiting", "to agree to a draw")
	for _, other := range []string{".board", ".action-bar"} {
		if browser.Await[string](host, `probe.overlap(".waiting", %q)`, other) != "apart" {
			t.Errorf("the request lies over %s", other)
		}
	}
	guest.Aim(".drawer " + browser.Button("accept"))
	guest.Press("close-menu")
	guest.Aim(".action-bar " + browser.Button("accept"))
	host.Press("decline")
	guest.Read(".toast", "withdrew")

	guest.Use("resign")
	guest.Press("confirm")
	guest.Tap(".result " + browser.Button("dice"))
	host.Tap(".result " + browser.Button("rematch"))
	guest.Tap("dialog " + browser.Button("decline"))
	host.Read(".toast", "said no")
}
