package browser

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"
)

func TestARemovalWhoseConsequenceChangesAsksAgain(t *testing.T) {
	host, guest, _ := twoPhones(t, "football")
	host.press("home")
	host.press("remove")
	host.read("dialog", "Nobody wins or loses.")

	guest.use("resign")
	guest.read("dialog", "loses the match")
	guest.press("confirm")
	guest.see(".result")
	host.press("confirm")
	host.read("dialog", "nothing was done. It leaves your lists")
	host.press("confirm")
	host.seeNo(button("remove"))
	if result := guest.match().Result; result.Reason != match.ByResignation {
		t.Errorf("the result is %+v", result)
	}
}

func TestAQuestionIsSeenOverAnythingAndWaitingCoversNothing(t *testing.T) {
	host, guest, _ := twoPhones(t, "aeroplane")
	host.read(".match-head .expiry", "is deleted on")
	guest.press("menu")
	host.use("more")
	host.press("draw")
	host.read("dialog", "The others are asked.")
	host.press("confirm")
	host.read(".waiting", "to agree to a draw")
	for _, other := range []string{".board", ".action-bar"} {
		if await[string](host, `probe.overlap(".waiting", %q)`, other) != "apart" {
			t.Errorf("the request lies over %s", other)
		}
	}
	guest.aim(".drawer " + button("accept"))
	guest.press("close-menu")
	guest.aim(".action-bar " + button("accept"))
	host.press("decline")
	guest.read(".toast", "withdrew")

	guest.use("resign")
	guest.press("confirm")
	guest.tap(".result " + button("dice"))
	host.tap(".result " + button("rematch"))
	guest.tap("dialog " + button("decline"))
	host.read(".toast", "said no")
}
