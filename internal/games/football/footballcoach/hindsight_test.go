package footballcoach

import (
	"testing"

	"github.com/playfield/playfield/football/bot"
)

func TestAStepLimitEndsASearch(t *testing.T) {
	if _, err := bot.Solve(&stepLimit{t.Context(), 1000}, matchAt("", goalInTwo).Position(), 3); err == nil {
		t.Error("the search went on")
	}
}
