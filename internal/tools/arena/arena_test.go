package arena

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/tests/check"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

func TestSeatings(t *testing.T) {
	for _, c := range []struct {
		players, sides int
		want           []seating
	}{
		{2, 2, []seating{{0, 1}, {1, 0}}},
		{2, 4, []seating{{0, 1, 1, 1}, {1, 0, 1, 1}, {1, 1, 0, 1}, {1, 1, 1, 0}}},
		{3, 2, []seating{{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}}},
		{3, 3, []seating{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}},
	} {
		check.Equal(t, "the seatings", seatings(c.players, c.sides), c.want)
	}
}

func TestTheSeedDecidesEverythingAndJobsNothing(t *testing.T) {
	for name, options := range map[string]string{"aeroplane": "planes=2", "football": "pitch=junior,turns=6,first=coin"} {
		play := func(seed uint64, jobs int) (Report, []record.Record) {
			config := configure(t, name, options, 8, "bot:1", "random")
			config.Seed, config.Jobs = seed, jobs
			return withoutTimes(run(t, config)), records(t, config)
		}
		report, matches := play(7, 1)
		if again, same := play(7, 3); !cmp.Equal(report, again) || !cmp.Equal(matches, same) {
			t.Errorf("%s with one job:\n%v\nand with three:\n%v", name, report, again)
		}
		if _, other := play(8, 1); slices.Equal(moves(matches[0]), moves(other[0])) {
			t.Errorf("%s: another seed gives the same match", name)
		}
	}
}

func TestARoundSharesItsDiceAndStarterAndMovesThePlayersRound(t *testing.T) {
	config := configure(t, "aeroplane", shortRace, 7, "greedy", "random")
	if report := run(t, config); report.Matches != 8 || report.Rounds != 2 || report.Players[1].Sides != 3 {
		t.Errorf("the report is\n%v", report)
	}
	matches := records(t, config)
	for i, r := range matches {
		opener := matches[i-i%4]
		if r.Get(record.TagDiceSecret) != opener.Get(record.TagDiceSecret) || r.Get(record.TagOptions) != opener.Get(record.TagOptions) {
			t.Errorf("match %d has other dice or options than its round", i+1)
		}
		if seat := []string{"Blue", "Yellow", "Green", "Red"}[i%4]; r.Get(seat) != "greedy" {
			t.Errorf("in match %d, %s is %s", i+1, seat, r.Get(seat))
		}
	}
	if matches[0].Get(record.TagDiceSecret) == matches[4].Get(record.TagDiceSecret) {
		t.Error("two rounds have the same dice")
	}
}

// With one plane and no choice of jump, the dice alone decide.
func TestPairingCancelsLuck(t *testing.T) {
	report := run(t, configure(t, "aeroplane", shortRace+",jump=forced,seats=blue+green", 100, "greedy", "random"))
	// A hundred independent matches would give 40% to 60%.
	if rate := report.Players[0].WinRate; rate.Value != 0.5 || rate.Low < 0.46 {
		t.Errorf("the win rate is %v", rate)
	}
}

func TestAPlayerHoldsBothSeatsOfATeam(t *testing.T) {
	config := configure(t, "aeroplane", shortRace+",teams=on", 2, "greedy", "random")
	run(t, config)
	var got []string
	for _, r := range records(t, config) {
		got = append(got, r.Get("Blue"), r.Get("Yellow"), r.Get("Green"), r.Get("Red"))
	}
	if want := "greedy random greedy random random greedy random greedy"; strings.Join(got, " ") != want {
		t.Errorf("the seats are %v", got)
	}
}

func TestGreedyWinsAboutFourInFiveAgainstThreeRandom(t *testing.T) {
	config := configure(t, "aeroplane", "", 200, "greedy", "random")
	config.Records = ""
	if rate := run(t, config).Players[0].WinRate; rate.Low > 0.79 || rate.High < 0.79 {
		t.Errorf("the win rate is %v", rate)
	}
}

func TestFootballsFiguresAreThoseOfItsRecords(t *testing.T) {
	config := configure(t, "football", "pitch=junior,turns=8,shot-clock=2,first=away", 20, "bot:1", "random")
	report := run(t, config)
	var kickOffs, goals, kickerGoals, won, firstWon, draws float64
	for _, r := range records(t, config) {
		_, state, err := config.Game.Start(game.Setup{Options: config.Options})
		check.NoError(t, err)
		var kicker string
		for _, move := range moves(r) {
			if standing := state.Standing(); strings.HasPrefix(standing.Position, "-/-/") {
				kicker = standing.Turn
				kickOffs++
			}
			var played game.Played
			state, played, err = state.Play(move)
			check.NoError(t, err)
			if played.Goal == kicker {
				kickerGoals++
			}
		}
		goals += float64(state.Standing().Score["home"] + state.Standing().Score["away"])
		switch r.Get(record.TagResult) {
		case record.Draw:
			draws++
		case "away":
			won, firstWon = won+1, firstWon+1
		default:
			won++
		}
	}
	check.Equal(t, "the report against the records",
		[]float64{float64(report.KickOffs.Taken), float64(report.KickOffs.Goals), report.KickOffs.KickerGoals.Value, report.FirstWins.Value, float64(report.Draws), report.MeanMoves},
		[]float64{kickOffs, goals, kickerGoals / goals, firstWon / won, draws, 16})
}

func TestUnfinishedMatchesAreNeitherDrawsNorLosses(t *testing.T) {
	config := configure(t, "football", "pitch=junior", 2, "random", "random")
	config.MaxMoves = 2
	report := withoutTimes(run(t, config))
	if want := (PlayerReport{Name: "random #2", Sides: 1}); report.Unfinished != 2 || report.Draws != 0 || report.Players[1] != want {
		t.Errorf("the report is\n%v", report)
	}
	if r := records(t, config)[0]; r.Get(record.TagResult) != record.Unfinished {
		t.Errorf("the record is\n%v", r)
	}
}

func TestPlayersWhoNeverVaryAreFoundOut(t *testing.T) {
	config := configure(t, "football", "pitch=junior,turns=2", 6, "random", "random")
	for i := range config.Players {
		config.Players[i].baseline = func(s game.State, roll int, _ *rand.Rand) (string, error) {
			moves, err := game.Offered(s, roll)
			return moves[0], err
		}
	}
	if report := run(t, config); report.Repeats != 4 || !strings.Contains(report.String(), "too narrow") {
		t.Errorf("%d repeats in\n%v", report.Repeats, report)
	}
}

func TestAnInterruptedRunReportsItsCompleteRounds(t *testing.T) {
	a, err := New(configure(t, "aeroplane", shortRace, 100, "greedy", "random"))
	check.NoError(t, err)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	played := 0
	report, err := a.Run(ctx, func(*Forfeit) {
		if played++; played == 10 {
			interrupt()
		}
	})
	check.NoError(t, err)
	want := run(t, configure(t, "aeroplane", shortRace, 8, "greedy", "random"))
	if want.Interrupted = true; !cmp.Equal(withoutTimes(report), withoutTimes(want)) {
		t.Errorf("got\n%v\nwant\n%v", report, want)
	}
}
