package table

import (
	"fmt"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/scheduler"
	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/store/memory"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

const looseBall = "e2,b3,c3,f3,g3/d10,b8,c8,g8,h8/e6/home"

// shuffle is four turns that lead from looseBall back to it.
var shuffle = []string{"b3-b4", "b8-b7", "b4-b3", "b7-b8"}

// A move should cost the same at each length: it is judged, stored and read by a watcher.
func BenchmarkMoveAfter(b *testing.B) {
	const timedInAMatch = 500
	for _, length := range []int{0, 1000, 19_000} {
		b.Run(fmt.Sprint(length, "-moves"), func(b *testing.B) {
			s, err := sqlstore.Open(b.Context(), filepath.Join(b.TempDir(), "bench.db"))
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			hall := NewHall(s, Alone(), scheduler.New(), discard)
			defer hall.Close()
			b.ReportAllocs()
			var w *Watcher
			for i := 0; b.Loop(); i++ {
				if i%timedInAMatch == 0 {
					b.StopTimer()
					w = shuffled(b, hall, length).Watch(ada)
					b.StartTimer()
				}
				made := length + i%timedInAMatch
				_, err := w.table.Act(b.Context(), ada, match.Action{Seq: made + 1, Action: "move", Move: shuffle[made%len(shuffle)], ID: strconv.Itoa(made)})
				if events, _ := w.ReadText(made+1, new(View)); err != nil || len(events) != 1 {
					b.Fatal(events, err)
				}
			}
		})
	}
}

// This is the work that lists add to each move, apart from storing its result.
func BenchmarkListing(b *testing.B) {
	hall := NewHall(new(memory.Log), Alone(), scheduler.New(), discard)
	defer hall.Close()
	m := shuffled(b, hall, 4).Match()
	b.ReportAllocs()
	for b.Loop() {
		var change matchlog.Change
		change.Summary, _ = summarise(m)
		addNews(&change, m, m, ada)
	}
}

// shuffled stores a match of so many moves, and opens it.
func shuffled(b *testing.B, hall *Hall, moves int) *Table {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	r := football("", "home=me away=me")
	r.Position = looseBall
	created, err := r.Create(ada, draw, time.Now())
	must(err)
	g, err := games.Find(r.Game)
	must(err)
	start, err := g.Resume(created.Setup.Rules, created.Standing)
	must(err)
	local, err := match.NewLocal(*created.Setup, start)
	must(err)
	for i := range moves {
		e, err := local.Referee(0).Play(shuffle[i%len(shuffle)])
		must(err)
		e.Player, e.ActionID = ada, strconv.Itoa(i)
		must(local.Add(e))
	}
	change, err := newLog(ada, append([]match.Event{created}, local.Events[1:]...)...)
	must(err)
	must(hall.log.Append(change))
	t, err := hall.Open(b.Context(), change.Match)
	must(err)
	return t
}
