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
