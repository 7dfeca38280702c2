package pitchcheck

import (
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/tests/check"
)

// The editor finds faults in just those drawings that a match would refuse, and the clean form has none.
func FuzzDrawing(f *testing.F) {
	f.Add("name: Strip\nR-R-R\n|X|X|\no-Y-o\n|X|X|\no-o-o\n|X|X|\no-o-o\n|X|X|\nV-W-V\n|X|X|\no-o-o\n|X|X|\no-o-o\n|X|X|\no-Y-o\n|X|X|\nR-R-R")
	f.Add("\uFEFF R-W-\r\n\t|")
	f.Fuzz(func(t *testing.T, drawing string) {
		report := Check(drawing)
		_, err := football.ParsePitch(drawing)
		check.Equal(t, "it has faults", len(report.Faults) > 0, err != nil)
		if err == nil {
			check.Equal(t, "the clean form, checked again", Check(report.Drawing).Drawing, report.Drawing)
		}
	})
}
