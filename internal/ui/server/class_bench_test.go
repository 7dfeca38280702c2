package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/scheduler"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/study"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// In each iteration, 30 pupils at one address move at once against level 5, while one more asks for hint after hint.
func BenchmarkAClassAgainstLevel5(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	scheduler.ReserveThreads()
	store, err := sqlstore.Open(b.Context(), filepath.Join(b.TempDir(), "test.db"))
	check.NoError(b, err)
	defer store.Close()
	log := slog.New(slog.DiscardHandler)
	config := Config{Store: store, Club: club.Open(store, 0, log), Site: http.NotFoundHandler(), Log: log, Limits: DefaultLimits()}
	defer config.Close()
	site := httptest.NewServer(New(config))
	defer site.Close()

	class := make([]pupil, 30)
	for i := range class {
		c := servertest.Client{URL: site.URL}.As(fmt.Sprintf("pupil-pupil-pupil-pupil-%d", i))
		class[i] = pupil{c, c.Create(b, `{"game":"football","options":"pitch=diamond,first=home,goals=none,turns=500","players":{"home":"me","away":"bot:5"}}`)}
	}
	var botWaits, hintWaits []time.Duration
	for b.Loop() {
		asking, waits := class[0], make([]time.Duration, len(class))
		var playing sync.WaitGroup
		for i := range class {
			playing.Go(func() { waits[i] = class[i].move(b) })
		}
		played := make(chan struct{})
		go func() { playing.Wait(); close(played) }()
		for waiting := true; waiting; {
			hintWaits = append(hintWaits, asking.askForHint(b))
			select {
			case <-played:
				waiting = false
			case <-time.After(100 * time.Millisecond):
			}
		}
		botWaits = append(botWaits, waits...)
	}
	b.ReportMetric(slices.Max(botWaits).Seconds(), "s/longest-bot")
	b.ReportMetric(slices.Max(hintWaits).Seconds(), "s/longest-hint")
}

type pupil struct {
	servertest.Client
	view table.View
}

// move returns the longest wait for one move of the bot, which may owe a line-up and a turn.
func (p *pupil) move(b *testing.B) (longest time.Duration) {
	p.view = p.Step(b, p.view)
	for since := time.Now(); p.view.Turn == "away"; time.Sleep(50 * time.Millisecond) {
		seq := p.view.Seq
		if p.view = p.Get(b, p.view.ID); p.view.Seq > seq {
			longest, since = max(longest, time.Since(since)), time.Now()
		}
	}
	return longest
}

func (p pupil) askForHint(b *testing.B) time.Duration {
	asked := time.Now()
	spot := study.Spot{Game: p.view.Game, Rules: p.view.Rules, Standing: p.view.Standing}
	servertest.Call[any](b, p.Client, "POST /site/study/hint", study.Question{Spot: spot})
	return time.Since(asked)
}
