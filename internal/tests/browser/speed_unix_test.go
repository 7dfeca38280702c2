//go:build unix

package browser

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/play/study"
)

var measure = flag.Bool("measure", false, "measure the engine in a slowed browser; docs/offline.md gives the method")

const (
	slowdown = 4
	runs     = 5
)

// startMeasuring gives the browser a process group of its own, so that all of it can be slowed.
// Chromium's own throttling leaves workers at full speed.
func startMeasuring(t *testing.T) {
	if !*measure {
		t.Skip("this is a benchmark, and needs -measure")
	}
	giveUpAfter = 5 * time.Minute
	browserOptions = []chromedp.ExecAllocatorOption{chromedp.ModifyCmdFunc(func(command *exec.Cmd) {
		command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	})}
}

// slowed runs work while the browser is stopped for all but one part in slowdown of the time.
func (d *device) slowed(work func()) {
	group := -chromedp.FromContext(needChromium(d.t)).Browser.Process().Pid
	done, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		// Sleeps overshoot, so each stop makes up for the ones before.
		for began, ran := time.Now(), time.Duration(0); ; {
			resumed := time.Now()
			select {
			case <-done:
				return
			case <-time.After(4 * time.Millisecond):
			}
			_ = syscall.Kill(group, syscall.SIGSTOP)
			ran += time.Since(resumed)
			time.Sleep(slowdown*ran - time.Since(began))
			_ = syscall.Kill(group, syscall.SIGCONT)
		}
	}()
	defer func() { close(done); <-stopped }()
	work()
}

func spread(values []float64) string {
	slices.Sort(values)
	return fmt.Sprintf("%.2f (%.2f to %.2f, n=%d)", values[len(values)/2], values[0], values[len(values)-1], len(values))
}

func seconds(work func()) float64 {
	began := time.Now()
	work()
	return time.Since(began).Seconds()
}

func TestMeasureTheSlowdown(t *testing.T) {
	startMeasuring(t)
	d := installed(t)
	count := func() {
		eval[float64](d, "(() => { let x = 1; for (let i = 0; i < 2e8; i++) x = (x * 31 + i) | 0; return x })()")
	}
	var ratios []float64
	for range runs {
		full := seconds(count)
		d.slowed(func() { ratios = append(ratios, seconds(count)/full) })
	}
	t.Log("a loop is slower by", spread(ratios))
}

func TestMeasureOpeningToFirstMove(t *testing.T) {
	startMeasuring(t)
	first := installed(t)
	first.goOffline()
	eval[string](first, `localStorage["playfield.preferences"] = '{"speed":"normal","sound":false}'`)
	// The tabs wait on a picture, since an open page of the site would keep the engine compiled.
	icon := eval[string](first, `document.querySelector("[rel=icon]").getAttribute("href")`)
	first.visit(icon)
	for game, move := range map[string]string{"football": "ready", "aeroplane": "roll"} {
		var times []float64
		for range runs {
			t.Run(game, func(t *testing.T) {
				s := &testSite{t: t}
				d := s.openTab(first.tab, first.network, phone, icon)
				d.flaky.Store(true)
				d.slowed(func() {
					times = append(times, seconds(func() {
						d.visit("/")
						d.tap(fmt.Sprintf("[data-game=%s] %s", game, button("child")))
						d.see(".match[data-state=offer]")
						seq := eval[int](d, `Number(document.querySelector(".match").dataset.seq)`)
						d.press(move)
						d.awaitSeqAfter(seq)
					}))
				})
			})
		}
		t.Logf("%s: seconds from opening to a first move: %s", game, spread(times))
	}
}

func TestMeasureBots(t *testing.T) {
	startMeasuring(t)
	d := installed(t)
	for name, seat := range map[string]string{"football": "away", "aeroplane": "green"} {
		for level := 1; level <= game.MaxLevel; level++ {
			var times []float64
			for len(times) < 30 {
				d.visit("/new/" + name)
				d.start("who-"+seat, fmt.Sprint("bot:", level))
				d.slowed(func() {
					party{"home": d, "blue": d}.playUntil(func(view table.View) bool { return view.Seq > 40*len(view.Seats) })
				})
				events := d.storedEvents(d.matchID())
				for i, e := range events {
					if e.Type == match.Moved && e.Player == "" {
						times = append(times, e.At.Sub(events[i-1].At).Seconds())
					}
				}
			}
			t.Logf("%s level %d: seconds for a move: %s", name, level, spread(times))
		}
	}
}

// usualMatch has level 2 play by the default options.
func usualMatch(t *testing.T, name, options string, seed uint64) *match.Local {
	g, err := games.Find(name)
	must(t, err)
	random := rand.New(rand.NewPCG(seed, 0))
	rules, state, err := g.Start(game.Setup{Options: options, Lot: random.IntN})
	must(t, err)
	setup := match.Setup{Game: name, Rules: rules, Sitters: map[string]match.Sitter{}}
	for _, seat := range rules.Seats {
		setup.Sitters[seat] = match.Sitter{Kind: match.Bot, Level: 2}
	}
	m, err := match.NewLocal(setup, state)
	for must(t, err); m.Result == nil; {
		if g.Info().Dice {
			must(t, m.Add(m.Referee(0).Throw(1+random.IntN(6))))
		}
		move, err := m.Current.Suggest(t.Context(), game.Bot{Level: 2, Seed: random.Uint64()}, m.Roll)
		must(t, err)
		e, err := m.Referee(0).Play(move)
		must(t, err)
		must(t, m.Add(e))
	}
	return m
}

func TestMeasureReviews(t *testing.T) {
	startMeasuring(t)
	d := installed(t)
	for _, usual := range [][2]string{{"football", ""}, {"aeroplane", "seats=blue+green"}, {"aeroplane", ""}} {
		var moves, slow, ratios []float64
		for seed := range uint64(runs) {
			m := usualMatch(t, usual[0], usual[1], seed)
			eval[string](d, `localStorage["playfield.record"] = JSON.stringify(%q)`, m.Referee(0).Record(m.Events, match.Labels{}).String())
			inBrowser := func() {
				d.follow("/review/record")
				d.see(".review-status[hidden]")
				d.follow("/review")
			}
			native := seconds(func() {
				must(t, study.StreamReview(t.Context(), m, review.AtOnce, func(study.ReviewLine) error { return nil }))
			})
			moves, ratios = append(moves, float64(len(m.Line))), append(ratios, seconds(inBrowser)/native)
			d.reload()
			d.slowed(func() { slow = append(slow, seconds(inBrowser)) })
		}
		t.Logf("%s: moves %s; seconds %s; at full speed, times native %s", usual, spread(moves), spread(slow), spread(ratios))
	}
}
