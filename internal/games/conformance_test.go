package games_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

var seeds = flag.Int("seeds", 2, "how often the conformance suite plays each match")

// Every value of every option that changes play is in one of these.
var matches = []string{
	"football",
	"football pitch=lattice,first=away,goals=1",
	"football pitch=junior,first=coin,shot-clock=12,margin=2",
	"football pitch=junior,turns=12",
	"football contest,round-clock=4",
	"football pitch=park.pitch,rounds=2,shot-clock=3,first=away",
	"football pitch=junior,minutes=5",
	"football pitch=junior,goals=2,turns=40,minutes=9,shot-clock=3",
	"football pitch=park.pitch,goals=4,margin=3",
	"football pitch=park.pitch,turns=1,first=away",
	"football pitch=park.pitch,turns=20,shot-clock=1",

	"aeroplane",
	"aeroplane traditional",
	"aeroplane traditional,teams=on,third-six=base,planes=3",
	"aeroplane teams=on,places=on,planes=2,first=green",
	"aeroplane seats=blue+green,first=blue",
	"aeroplane seats=yellow+red,takeoff=246,jump=off,crossing=on,first=yellow",
	"aeroplane seats=blue+yellow,squadron=pass,finish=over,places=on",
	"aeroplane seats=blue+green+red,places=on,flight-jump=on,first=red",
	"aeroplane seats=yellow+green+red,takeoff=6,third-six=base,jump=forced,planes=2",
	"aeroplane places=on,planes=1,finish=over",
	"aeroplane rebound=fly,teams=on,flight-jump=on,takeoff=246",
}

const (
	maxSteps = 10_000

	// Football can list ten thousand moves. A match tries its first such list
	// in full, and samples the rest.
	longList   = 500
	sampleSize = 30
)

// A referee knows one game well enough to judge its adapter from outside, by
// the notation and by what a page is told. It follows one match.
type referee interface {
	// observe takes note of a move that was made.
	observe(mover string, played game.Played, after game.Standing) error
	// check looks at the pieces and the score.
	check(game.Standing) error
	winners() (seats []string, over bool)
	// offered returns the moves that a page can put together from the choices.
	offered(s game.State, roll int) []string
	// unlisted draws a legal move that no list holds, if there is one.
	unlisted(s game.State, random *rand.Rand) (move string, ok bool)
	// legal judges any move, given the sorted list.
	legal(s game.State, listed []string, move string) bool
	// nearMiss alters a move a little. The result is in standard notation.
	nearMiss(move string, random *rand.Rand) string
}

var referees = map[string]func(game.Rules) referee{"football": newFootballReferee, "aeroplane": newAeroplaneReferee}

func TestConformance(t *testing.T) {
	for i, match := range matches {
		for seed := range uint64(*seeds) {
			t.Run(fmt.Sprint(match, " #", seed), func(t *testing.T) {
				t.Parallel()
				w := walk{T: t, random: rand.New(rand.NewPCG(seed, uint64(i))), rolls: []int{0}}
				w.game, w.rules, w.state = start(t, match, w.random.IntN)
				w.referee = referees[w.game.Info().Name](w.rules)
				if w.game.Info().Dice {
					w.rolls = []int{1, 2, 3, 4, 5, 6}
				}
				w.checkRules()
				w.run()
			})
		}
	}
}

func TestEveryGameHasAReferee(t *testing.T) {
	for _, g := range games.All() {
		if referees[g.Info().Name] == nil {
			t.Errorf("%s is not in the conformance suite", g.Info().Name)
		}
	}
}

// A walk plays one match at random, and checks each state on the way.
type walk struct {
	*testing.T
	referee
	random *rand.Rand
	game   game.Game
	rules  game.Rules
	rolls  []int
	state  game.State

	history     []string
	triedInFull bool
}

func (w *walk) require(ok bool, format string, args ...any) {
	if !ok {
		w.Helper()
		w.Fatalf("%s: "+format, append([]any{encode(w.state.Standing())}, args...)...)
	}
}

func (w *walk) run() {
	for {
		twin := w.resume(w.state)
		w.checkStanding()
		if _, over := w.state.Winners(); over {
			w.checkOver(w.state)
			w.checkOver(twin)
			return
		}
		if w.rules.Minutes > 0 {
			w.checkTimeUp()
			if len(w.history) == 40 {
				return
			}
		}
		w.require(len(w.history) < maxSteps, "the match does not end")
		listed := w.checkMoves(twin)
		move := w.choose(twin, listed)
		w.checkStrangers(twin, listed, move)
		next, played := w.playBoth(twin, move)
		w.checkStoredDetail(played, next)
		err := w.observe(w.state.Standing().Turn, played, next.Standing())
		w.require(err == nil, "%s: %v", move, err)
		w.state, w.history = next, append(w.history, move)
	}
}

// checkStoredDetail completes a move's detail as the first release stored it, which is without its outcome.
func (w *walk) checkStoredDetail(played game.Played, after game.State) {
	fields := throughJSON[map[string]any](played.Detail)
	delete(fields, "outcome")
	completed, err := w.game.CompleteDetail(game.StoredMove{
		Seat: w.state.Standing().Turn, Move: played.Move, Goal: played.Goal, Detail: []byte(encode(fields)), After: after.Standing(),
	})
	diff := cmp.Diff(throughJSON[any](played.Detail), throughJSON[any](completed))
	w.require(err == nil && diff == "", "completing %s: %v\n%s", played.Move, err, diff)
}

// checkRules starts again from the settled rules, which must leave nothing open.
func (w *walk) checkRules() {
	rules, state, err := w.game.Start(game.Setup{Options: w.rules.Options, Pitch: w.rules.Pitch})
	w.require(err == nil, "%s: %v", w.rules.Options, err)
	rules.ByLot = w.rules.ByLot
	w.require(cmp.Equal(rules, w.rules), "%+v come back as %+v", w.rules, rules)
	w.require(cmp.Equal(state.Standing(), w.state.Standing()), "the same rules start at %+v", state.Standing())
	w.require(rules.Option("first") == state.Standing().Turn, "the wrong seat starts")
}

// resume stores a state and loads it again.
func (w *walk) resume(s game.State) game.State {
	twin, err := w.game.Resume(throughJSON[game.Rules](w.rules), throughJSON[game.Standing](s.Standing()))
	w.require(err == nil, "resuming: %v", err)
	describe := func(s game.State) []any {
		winners, over := s.Winners()
		return []any{s.Standing(), s.Sides(), winners, over}
	}
	diff := cmp.Diff(describe(s), describe(twin))
	w.require(diff == "", "resuming changes the state:\n%s", diff)
	return twin
}

func (w *walk) checkStanding() {
	standing := w.state.Standing()
	err := w.check(standing)
	w.require(err == nil, "%v", err)
	w.require(slices.Contains(w.rules.Seats, standing.Turn), "the seat in turn is not in play")

	fresh, err := w.state.From(standing.Position)
	w.require(err == nil && fresh.Standing().Position == standing.Position, "the position does not read back: %v", err)

	got, over := w.state.Winners()
	want, wantOver := w.winners()
	w.require(over == wantOver && slices.Equal(got, want), "winners %v, over %t; want %v, %t", got, over, want, wantOver)
	sides := w.state.Sides()
	w.require(slices.Equal(sorted(slices.Concat(sides...)), sorted(w.rules.Seats)), "the sides are %v", sides)
	w.require(len(want) == 0 || slices.Equal(sides[0], want), "the winners do not lead %v", sides)
}

// checkMoves returns the moves for all rolls, sorted.
func (w *walk) checkMoves(twin game.State) (listed []string) {
	for _, roll := range w.rolls {
		moves := must(w.state.Moves(roll))
		w.require(slices.Equal(moves, must(twin.Moves(roll))), "a resumed match has other moves for %d", roll)
		w.require((len(moves) == 0) == (w.state.Standing().Needs == game.NeedsLineUp), "%d moves for %d", len(moves), roll)
		listed = append(listed, moves...)

		if len(moves) > longList && w.triedInFull {
			w.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			moves = moves[:sampleSize]
		} else if len(moves) > 0 {
			w.triedInFull = w.triedInFull || len(moves) > longList
			offered := w.offered(twin, roll)
			w.require(slices.Equal(sorted(offered), sorted(moves)), "for %d a page offers %v, not %v", roll, offered, moves)
		}
		for _, move := range moves {
			_, played, err := w.state.Play(move)
			w.require(err == nil && played.Move == move && played.Roll == roll, "%s plays as %+v: %v", move, played, err)
		}
	}
	slices.Sort(listed)
	w.require(len(slices.Compact(slices.Clone(listed))) == len(listed), "a move is listed twice")
	w.require(must(w.state.Perft(1)) == uint64(len(listed)), "perft does not count %d moves", len(listed))
	return listed
}

// choose mixes chance with bots, without which football would hardly end.
func (w *walk) choose(twin game.State, listed []string) string {
	roll := pick(w.random, w.rolls)
	if w.random.IntN(3) == 0 {
		bot := game.Bot{Level: 1 + w.random.IntN(game.MaxLevel), Seed: w.random.Uint64(), Nodes: 1000}
		move, err := w.state.Suggest(w.Context(), bot, roll)
		w.require(err == nil && w.legal(w.state, sorted(must(w.state.Moves(roll))), move), "%+v suggests %s: %v", bot, move, err)
		w.require(must(twin.Suggest(w.Context(), bot, roll)) == move, "%+v changes its mind in a resumed match", bot)
		return move
	}
	if move, ok := w.unlisted(w.state, w.random); ok && (len(listed) == 0 || w.random.IntN(4) == 0) {
		return move
	}
	return pick(w.random, must(w.state.Moves(roll)))
}

// checkStrangers tries near misses and moves from earlier positions.
func (w *walk) checkStrangers(twin game.State, listed []string, chosen string) {
	for range 8 {
		moves := []string{w.nearMiss(chosen, w.random)}
		if len(w.history) > 0 {
			moves = append(moves, pick(w.random, w.history))
		}
		for _, move := range moves {
			if w.legal(w.state, listed, move) {
				w.playBoth(twin, move)
			} else {
				w.refuses(w.state, move)
				w.refuses(twin, move)
			}
		}
	}
}

func (w *walk) refuses(s game.State, move string) {
	_, _, err := s.Play(move)
	illegal, ok := errors.AsType[*game.Illegal](err)
	w.require(ok && illegal.Rule > 0 && illegal.Reason != "", "%s should break a rule, but gives %v", move, err)
}

func (w *walk) playBoth(twin game.State, move string) (game.State, game.Played) {
	next, played, err := w.state.Play(move)
	w.require(err == nil && played.Move == move, "%s plays as %+v: %v", move, played, err)
	twinNext, twinPlayed, err := twin.Play(move)
	w.require(err == nil && cmp.Equal(next.Standing(), twinNext.Standing()) && cmp.Equal(played, twinPlayed),
		"%s plays differently in a resumed match: %v", move, err)
	return next, played
}

func (w *walk) checkOver(s game.State) {
	for _, roll := range w.rolls {
		w.require(len(must(s.Moves(roll))) == 0, "moves are listed after the end")
		_, err := s.Suggest(w.Context(), game.Bot{Level: 1}, roll)
		w.require(err != nil, "a bot plays on after the end")
	}
	for _, move := range w.history {
		w.refuses(s, move)
	}
}

func (w *walk) checkTimeUp() {
	ended, score := w.resume(w.state.TimeUp()), w.state.Standing().Score
	var want []string
	for i, seat := range w.rules.Seats {
		if score[seat] > score[w.rules.Seats[1-i]] {
			want = []string{seat}
		}
	}
	got, over := ended.Winners()
	w.require(over && slices.Equal(got, want), "when time is up: winners %v, over %t", got, over)
	w.checkOver(ended)
}
