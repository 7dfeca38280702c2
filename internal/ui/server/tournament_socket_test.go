package server

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

// BenchmarkShowingARoundTo500 makes the message for each entrant's socket.
func BenchmarkShowingARoundTo500(b *testing.B) {
	const entrants = 500
	store, err := sqlstore.Open(b.Context(), filepath.Join(b.TempDir(), "test.db"))
	check.NoError(b, err)
	defer store.Close()
	c := club.Open(store, 0, slog.New(slog.DiscardHandler))
	defer c.Close()
	t, err := c.Tournaments.Create(b.Context(), []string{"teacher"}, tournament.Request{Game: "football", Format: tournament.Swiss})
	for i := 0; i < entrants && err == nil; i++ {
		t, err = c.Tournaments.Act(b.Context(), t.ID, []string{fmt.Sprint(i)}, tournament.Action{Action: tournament.Join, Name: fmt.Sprint("Pupil ", i)})
	}
	check.NoError(b, err)
	t, err = c.Tournaments.Act(b.Context(), t.ID, []string{"teacher"}, tournament.Action{Action: tournament.Start})
	check.NoError(b, err)
	var message []byte
	for b.Loop() {
		for i := range entrants {
			message, _, err = (&viewer{players: []string{fmt.Sprint(i)}}).next(t)
			check.NoError(b, err)
		}
	}
	b.ReportMetric(float64(len(message)), "bytes/view")
}
