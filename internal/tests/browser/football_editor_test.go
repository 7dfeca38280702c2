package browser

import "testing"

func TestFootballEditorMovesPiecesByTapsAndDangerIsDrawn(t *testing.T) {
	d := newSite(t, 1).open(phone, "/study/football?edit=1&options=pitch=junior&position=e2,c4,e4,e6,g4/e10,c9,d8,f8,g9/e6/home")
	// The first tap on a pawn with the ball takes the ball, and the second the pawn.
	for _, field := range []string{"e6", "e6", "b5", "e6", "d8", "e2", "f1"} {
		d.tap(".fb-board [data-spot=" + field + "]")
	}
	for _, piece := range []string{"[data-pawn=b5]", "[data-ball=d8]", "[data-pawn=f1]"} {
		d.see(".fb-board " + piece)
	}
	d.tap(button("done") + ":enabled")
	d.press("danger")
	d.see(".fb-board [data-danger] .fb-exposed")
	d.press("hint")
	d.see(".fb-board [data-advice] .fb-route")
}
