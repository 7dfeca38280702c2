package tournament

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/garble"
	"github.com/playfield/playfield/internal/ui/words"
)

// disturb has somebody do something by chance, whether or not it is allowed.
func (r *room) disturb(lot *rand.Rand) {
	verbs := slices.Concat(everybodysVerbs, everybodysVerbs, organisersVerbs[:len(organisersVerbs)-1], []Verb{Enter, Enter, Resume})
	a := Action{Action: verbs[lot.IntN(len(verbs))], Entrant: 1 + lot.IntN(r.lastID), Name: fmt.Sprint("Name ", r.Seq)}
	actor := teacher
	switch a.Action {
	case Join, AskClaim:
		actor, a.With = fmt.Sprint("late", r.Seq), lot.IntN(2)
	case Add:
		a.Level, a.Filler = lot.IntN(3), lot.IntN(3) == 0
	case Team:
		a.With = 1 + lot.IntN(r.lastID)
	case Extend:
		a.Minutes = 1
	case Confirm, Dismiss:
		for _, claim := range r.claims {
			a.Claim = claim.ID
		}
	case Enter:
		if tables := slices.Concat(r.rounds...); len(tables) > 0 {
			a = chanceResult(tables[lot.IntN(len(tables))], lot)
		}
	}
	if code := r.try(actor, a); code != "" && code != "bad-players" && !english.Has("error."+code) {
		r.tb.Errorf("the refusal %s has no message", code)
	}
}

var english, _ = words.For("en")

func chanceResult(table *Table, lot *rand.Rand) Action {
	a := entered(table)
	for range table.Sides {
		a.Places = append(a.Places, lot.IntN(len(table.Sides)+1))
	}
	return a
}

// unruly plays a tournament to its end through chance actions and results.
func unruly(tb testing.TB, request Request, seed uint64, afterEach func(*room)) *room {
	lot := rand.New(rand.NewPCG(seed, 0))
	r := gather(tb, request, 3+lot.IntN(9))
	for steps := 0; r.status != StatusOver || len(r.open) > 0; steps++ {
		switch orders, step := r.Orders(), lot.IntN(10); {
		case steps > 5000:
			tb.Fatalf("%+v, seed %d, does not end: %+v", request, seed, r.Public())
		case step < 5:
			r.disturb(lot)
		case step < 8 && len(orders) > 0:
			r.report(orders[lot.IntN(len(orders))], func(int) (int, int) { return lot.IntN(6), lot.IntN(3) })
		default:
			r.wait(time.Minute)
		}
		afterEach(r)
	}
	return r
}

func (r *room) checkSound() {
	t, seated := r.tb, map[int]bool{}
	for _, table := range r.latest() {
		for _, side := range table.Sides {
			if seated[side] && !r.isFiller(side) {
				t.Fatalf("side %d has two tables in round %d", side, table.Round)
			}
			seated[side] = true
		}
	}
	for _, o := range r.Orders() {
		setup := game.Setup{Options: o.Options}
		for _, seat := range o.Seats {
			if setup.Seats = append(setup.Seats, seat.Seat); (seat.Player == "") != (seat.Entrant.Kind == Bot) {
				t.Fatalf("nobody can play %+v", seat)
			}
		}
		g, _ := games.Find(o.Game)
		_, state, err := g.Start(setup)
		check.NoError(t, err)
		if state.Standing().Turn != o.Seats[0].Seat && state.Standing().Needs != game.NeedsLineUp {
			t.Fatalf("%s does not start: %+v", o.Seats[0].Seat, o)
		}
	}
	if view := asJSON(t, r.view()); strings.Contains(view, "null") || strings.Contains(view, `"p1"`) {
		t.Fatalf("the view has a null or a player: %s", view)
	}
}

func (r *room) view() View { return View{r.Public(), r.You([]string{teacher, "p1"}, morning)} }

func asJSON(tb testing.TB, value any) string {
	text, err := json.Marshal(value)
	check.NoError(tb, err)
	return string(text)
}

func TestAnUnrulyClassGetsToTheEnd(t *testing.T) {
	for _, request := range kinds {
		for _, request.Format = range formats {
			for seed := range uint64(*seeds) {
				var past []*Tournament
				var views []string
				r := unruly(t, request, seed, func(r *room) {
					if len(past) == 0 || past[len(past)-1] != r.Tournament && r.Seq%3 == 0 {
						r.checkSound()
						past, views = append(past, r.Tournament), append(views, asJSON(t, r.Public()))
					}
				})
				for i, state := range past {
					if asJSON(t, state.Public()) != views[i] {
						t.Fatalf("%+v, seed %d: later events changed the tournament at seq %d", request, seed, state.Seq)
					}
				}
				if slices.ContainsFunc(slices.Concat(r.rounds...), func(table *Table) bool { return table.Result == nil }) {
					t.Errorf("%+v, seed %d: a table has no result", request, seed)
				}
			}
		}
	}
}

var (
	seeds  = flag.Int("seeds", 6, "unruly tournaments of each kind and format")
	update = flag.Bool("update", false, "write the fixtures of this version of the events, if there are none")
)

// fixture is a log as a store keeps it, and what it added up to.
type fixture struct {
	Players   []string
	Events    []Event
	Entrants  []Entrant
	Standings []Standing
}

func readFixture(tb testing.TB, path string) (f fixture) {
	text, err := os.ReadFile(path)
	check.NoError(tb, err)
	check.NoError(tb, json.Unmarshal(text, &f))
	for i, player := range f.Players {
		f.Events[i].Player = player
	}
	return f
}

func writeFixture(t *testing.T, path string, r *room) {
	f := fixture{Events: r.log, Entrants: r.Public().Entrants, Standings: r.Public().Standings}
	for _, e := range r.log {
		f.Players = append(f.Players, e.Player)
	}
	check.NoError(t, os.WriteFile(path, []byte(strings.ReplaceAll(asJSON(t, f), `{"seq"`, "\n"+`{"seq"`)+"\n"), 0o666))
}

// A released version's fixtures are never written again.
func TestStoredLogsOfEveryVersionOpen(t *testing.T) {
	for version := 1; version <= Version; version++ {
		types := map[EventType]bool{}
		for i, format := range formats {
			path := fmt.Sprintf("testdata/v%d-%s.json", version, format)
			if _, err := os.Stat(path); err != nil && *update && version == Version {
				request := []Request{kinds[4], kinds[3], kinds[0]}[i]
				request.Format = format
				writeFixture(t, path, unruly(t, request, 32, func(*room) {}))
			}
			f := readFixture(t, path)
			loaded, err := new(Tournament).ApplyAll(f.Events)
			check.NoError(t, err)
			check.Equal(t, path, loaded.Public().Standings, f.Standings)
			check.Equal(t, path, asJSON(t, loaded.Public().Entrants), asJSON(t, f.Entrants))
			for _, e := range f.Events {
				types[e.Type] = true
			}
		}
		check.Equal(t, "the event types that the fixtures have", len(types), 22)
	}
}

func TestALogThatCannotBeReadSaysWhy(t *testing.T) {
	for want, damage := range map[string]func(events []Event){
		"newer version": func(events []Event) { events[0].Version = Version + 1 },
		"not know it":   func(events []Event) { events[1].Type = "bribed" },
		"event 9":       func(events []Event) { events[1].Seq = 9 },
	} {
		events := gather(t, football(Swiss), 2).log
		damage(events)
		if _, err := new(Tournament).ApplyAll(events); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Whatever is accepted must leave a tournament that can be shown and played.
func FuzzRequestAndActions(f *testing.F) {
	f.Add(`{"game":"aeroplane","teams":true,"options":"planes=2"}`, `[{"action":"team","entrant":1,"with":3},{"action":"start"},{"action":"add","level":1}]`)
	f.Add(`{"game":"football","format":"knockout"}`, `[{"action":"start","minutes":9},{"action":"result","round":1,"table":1,"places":[1,2]}]`)
	f.Fuzz(func(t *testing.T, requestText, actionsText string) {
		var request Request
		var actions []Action
		if json.Unmarshal([]byte(requestText), &request) != nil || json.Unmarshal([]byte(actionsText), &actions) != nil {
			return
		}
		if _, err := request.Create(teacher, 1, morning); err != nil {
			return
		}
		r := gather(t, request, 5)
		for _, a := range actions {
			r.try(teacher, a)
		}
		r.checkSound()
	})
}

// A damaged log, as from a backup, is refused or else can be shown and run. A panic would stop every server.
func FuzzStoredLog(f *testing.F) {
	garble.Fuzz(f, func(t *testing.T, garbled func(string) string) {
		for _, format := range formats {
			stored := readFixture(t, fmt.Sprintf("testdata/v1-%s.json", format))
			var events []Event
			if json.Unmarshal([]byte(garbled(asJSON(t, stored.Events[:min(len(stored.Events), 40)]))), &events) != nil {
				continue
			}
			loaded := new(Tournament)
			for i, e := range events {
				e.Player = stored.Players[i]
				var err error
				if loaded, err = loaded.Apply(e); err != nil {
					break
				}
				asJSON(t, View{loaded.Public(), loaded.You([]string{teacher, "p1"}, e.At)})
				loaded.Orders()
				loaded.Due(e.At.AddDate(1, 0, 0), func() string { return "next" })
			}
		}
	})
}

// BenchmarkNextRound is all that a server does between a break's end and the round's event, standings included.
func BenchmarkNextRound(b *testing.B) {
	for _, size := range []int{2, 4} {
		r := begin(b, Request{Game: "aeroplane", Format: Swiss, Rounds: maxSwiss, TableSize: size}, 500)
		lot := rand.New(rand.NewPCG(1, 0))
		for round := 2; round <= maxSwiss; round++ {
			for _, o := range r.Orders() {
				r.report(o, func(int) (int, int) { return 1 + lot.IntN(size), 0 })
			}
			if round == 2 || round == 9 || round == maxSwiss {
				b.Run(fmt.Sprintf("entrants=500/table=%d/round=%d", size, round), func(b *testing.B) {
					for b.Loop() {
						if e, _ := r.Due(r.until, r.newID); e.Type != Paired {
							b.Fatal(e.Type)
						}
					}
				})
			}
			r.waitForDeadline()
		}
	}
}
