package coach

import (
	"testing"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestFootballEditorMovesPiecesByTapsAndDangerIsDrawn(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/study/football?edit=1&options=pitch=junior&position=e2,c4,e4,e6,g4/e10,c9,d8,f8,g9/e6/home")
	// The first tap on a pawn with the ball takes the ball, and the second the pawn.
	for _, field := range []string{"e6", "e6", "b5", "e6", "d8", "e2", "f1"} {
		d.Tap(".fb-board [data-spot=" + field + "]")
	}
	for _, piece := range []string{"[data-pawn=b5]", "[data-ball=d8]", "[data-pawn=f1]"} {
		d.See(".fb-board " + piece)
	}
	d.Tap(browser.Button("done") + ":enabled")
	d.Press("danger")
	d.See(".fb-board [data-danger] .fb-exposed")
	d.Press("hint")
	d.See(".fb-board [data-advice] .fb-route")
}
