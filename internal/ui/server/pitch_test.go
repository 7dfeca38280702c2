package server

import (
	"testing"

	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestAPitchsFaultsAreAnAnswerWithTheirPlace(t *testing.T) {
	f := serve(t)
	report := servertest.Call[pitchcheck.Report](f, f.anyone, "POST /site/pitch", `{"drawing":"Ours\nR-W-","play":true}`)
	f.want("the report", []any{report.Drawing, report.Play, report.Faults}, []any{"", (*pitchcheck.Play)(nil), []pitchcheck.Fault{
		{Reason: coach.Reason{Code: "line-to-nowhere", Values: map[string]any{"mark": "-"}}, Row: 2, Column: 4},
	}})
}
