//go:build unix

package offline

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
	"github.com/playfield/playfield/internal/tests/browser"
)

var measure = flag.Bool("measure", false, "measure the engine in a slowed browser; docs/players/offline.md gives the method")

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
	browser.GiveUpAfter = 5 * time.Minute
	browser.BrowserOptions = []chromedp.ExecAllocatorOption{chromedp.ModifyCmdFunc(func(command *exec.Cmd) {
		command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	})}
}

// slowed runs work while the browser is stopped for all but one part in slowdown of the time.
func slowed(d *browser.Device, work func()) {
	group := -chromedp.FromContext(browser.NeedChromium(d.T)).Browser.Process().Pid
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
	d := browser.Installed(t)
	count := func() {
		browser.Eval[float64](d, "(() => { let x = 1; for (let i = 0; i < 2e8; i++) x = (x * 31 + i) | 0; return x })()")
	}
	var ratios []float64
	for range runs {
		full := seconds(count)
		slowed(d, func() { ratios = append(ratios, seconds(count)/full) })
	}
	t.Log("a loop is slower by", spread(ratios))
}

// The first move is tapped as soon as it is offered. Where the bot begins, the time includes showing its move.
func TestMeasureOpeningToFirstMove(t *testing.T) {
	startMeasuring(t)
	first := browser.Installed(t)
	first.GoOffline()
	browser.Eval[string](first, `localStorage["playfield.preferences"] = '{"speed":"normal","sound":false}'`)
	// The tabs wait on a picture, since an open page of the site would keep the engine compiled.
	icon := browser.Eval[string](first, `document.querySelector("[rel=icon]").getAttribute("href")`)
	first.Visit(icon)
	for game, move := range map[string]string{"football": "ready", "aeroplane": "roll"} {
		var times []float64
		for range runs {
			t.Run(game, func(t *testing.T) {
				s := &browser.Site{T: t}
				d := s.OpenTab(first.Tab, first.Network, browser.Phone, icon)
				d.Flaky.Store(true)
				slowed(d, func() {
					times = append(times, seconds(func() {
						d.Visit("/")
						d.Tap(fmt.Sprintf("[data-game=%s] %s", game, browser.Button("child")))
						d.See(".match[data-state=offer]")
						seq := browser.Eval[int](d, `Number(document.querySelector(".match").dataset.seq)`)
						d.Press(move)
						d.AwaitSeqAfter(seq)
					}))
				})
			})
		}
		t.Logf("%s: seconds from opening to a first move: %s", game, spread(times))
	}
}

// A bot's time runs from the event before its move to that move's own.
func TestMeasureBots(t *testing.T) {
	startMeasuring(t)
	d := browser.Installed(t)
	for name, seat := range map[string]string{"football": "away", "aeroplane": "green"} {
		for level := 1; level <= game.MaxLevel; level++ {
			var times []float64
			for len(times) < 30 {
				d.Visit("/new/" + name)
				d.Start("who-"+seat, fmt.Sprint("bot:", level))
				slowed(d, func() {
					browser.Party{"home": d, "blue": d}.PlayUntil(func(view table.View) bool { return view.Seq > 40*len(view.Seats) })
				})
				events := d.StoredEvents(d.MatchID())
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
	browser.Must(t, err)
	random := rand.New(rand.NewPCG(seed, 0))
	rules, state, err := g.Start(game.Setup{Options: options, Lot: random.IntN})
	browser.Must(t, err)
	setup := match.Setup{Game: name, Rules: rules, Sitters: map[string]match.Sitter{}}
	for _, seat := range rules.Seats {
		setup.Sitters[seat] = match.Sitter{Kind: match.Bot, Level: 2}
	}
	m, err := match.NewLocal(setup, state)
	for browser.Must(t, err); m.Result == nil; {
		if g.Info().Dice {
			browser.Must(t, m.Add(m.Referee(0).Throw(1+random.IntN(6))))
		}
		move, err := m.Current.Suggest(t.Context(), game.Bot{Level: 2, Seed: random.Uint64()}, m.Roll)
		browser.Must(t, err)
		e, err := m.Referee(0).Play(move)
		browser.Must(t, err)
		browser.Must(t, m.Add(e))
	}
	return m
}

func TestMeasureReviews(t *testing.T) {
	startMeasuring(t)
	d := browser.Installed(t)
	for _, usual := range [][2]string{{"football", ""}, {"aeroplane", "seats=blue+green"}, {"aeroplane", ""}} {
		var moves, slow, ratios []float64
		for seed := range uint64(runs) {
			m := usualMatch(t, usual[0], usual[1], seed)
			browser.Eval[string](d, `localStorage["playfield.record"] = JSON.stringify(%q)`, m.Referee(0).Record(m.Events, match.Labels{}).String())
			inBrowser := func() {
				d.Follow("/review/record")
				d.See(".review-status[hidden]")
				d.Follow("/review")
			}
			native := seconds(func() {
				browser.Must(t, study.StreamReview(t.Context(), m, review.AtOnce, func(study.ReviewLine) error { return nil }))
			})
			moves, ratios = append(moves, float64(len(m.Line))), append(ratios, seconds(inBrowser)/native)
			d.Reload()
			slowed(d, func() { slow = append(slow, seconds(inBrowser)) })
		}
		t.Logf("%s: moves %s; seconds %s; at full speed, times native %s", usual, spread(moves), spread(slow), spread(ratios))
	}
}
