package pitchcheck

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/ui/words"
)

// lopsided has a goal for home that its keeper fills, and a wide one for away.
const lopsided = `R-R-R-R-R
|X|X|X|X|
o-o-V-o-o
|X|X|X|X|
V-V-W-V-V
|X|X|X|X|
o-o-V-o-o
|X|X|X|X|
V-V-R-V-V`

func atOnce(_ context.Context, work func() error) error { return work() }

func codes(p *Play) (all []string) {
	for _, finding := range p.Findings {
		all = append(all, finding.Code)
	}
	return all
}

func TestSelfPlayFindsTheFavouredSideAndRepeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second := Check(lopsided), Check(lopsided)
		if err := errors.Join(first.SelfPlay(t.Context(), atOnce), second.SelfPlay(t.Context(), atOnce)); err != nil {
			t.Fatal(err)
		}
		last := first.Play.Findings[len(first.Play.Findings)-1]
		if first.Play.KickOffs != 2*maxPairs || last.Code != "favours" || last.Values["seat"] != "home" {
			t.Errorf("the play is %+v", first.Play)
		}
		if diff := cmp.Diff(first.Play, second.Play); diff != "" {
			t.Errorf("the second play differs:\n%s", diff)
		}
	})
}

func TestSelfPlayStopsAtItsTimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		report := Check(lopsided)
		err := report.SelfPlay(t.Context(), func(ctx context.Context, work func() error) error {
			time.Sleep(timeLimit * 2 / 5)
			return errors.Join(ctx.Err(), work())
		})
		if err != nil || report.Play.KickOffs != 4 {
			t.Errorf("the play is %+v, %v", report.Play, err)
		}
	})
}

func TestATrialThatOnlyWaitedDoesNotBlameThePitch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		report := Check(lopsided)
		err := report.SelfPlay(t.Context(), func(ctx context.Context, _ func() error) error {
			<-ctx.Done()
			return ctx.Err()
		})
		if !errors.Is(err, ErrBusy) || report.Play != nil {
			t.Errorf("the play is %+v, %v", report.Play, err)
		}
	})
}

func TestFindingsClaimOnlyWhatChanceCannotExplain(t *testing.T) {
	goals := func(n int, kicker, scorer football.Side, turns int) []KickOff {
		return slices.Repeat([]KickOff{{kicker, scorer, turns, true}}, n)
	}
	const home, away = football.Home, football.Away
	say, _ := words.For("en")
	for want, played := range map[string][]KickOff{
		"too-slow":                  nil,
		"method goalless few-goals": append(make([]KickOff, 6), goals(4, home, home, 89)...),
		// Of 80 tosses, 51 or more fall the same way in 1.8% of trials, and 53 or more in 0.5%.
		"method turns kick-off-even no-favourite":          slices.Concat(goals(51, home, home, 9), goals(29, home, away, 9)),
		"method turns kick-off-hurts favours":              slices.Concat(goals(53, home, away, 9), goals(27, home, home, 9)),
		"method turns at-once kick-off-helps no-favourite": slices.Concat(goals(10, home, home, 1), goals(10, away, away, 3)),
	} {
		got := codes(summarise(played, false))
		if diff := cmp.Diff(strings.Fields(want), got); diff != "" {
			t.Errorf("findings (-want +got):\n%s", diff)
		}
		for _, code := range got {
			if !say.Has("pitch.play." + code) {
				t.Errorf("%s has no message", code)
			}
		}
	}
	if median := summarise(slices.Concat(goals(1, home, home, 90), goals(1, home, home, 2), goals(1, home, home, 7)), false).MedianTurns; median != 7 {
		t.Errorf("the median is %d", median)
	}
}

func TestSymmetryIsInAMirrorOrTurnedRound(t *testing.T) {
	for drawing, want := range map[string]bool{
		"R o o o o\n\nV V W V V\n\nR o o o o": true,
		"R o o o o\n\nV V W V V\n\no o o o R": true,
		"R o o o o\n\nV V W V V\n\no R o o o": false,
		"R-o o o o\n\nV V W V V\n\nR o o o o": false,
	} {
		if pitch, err := football.ParsePitch(drawing); err != nil || isSymmetric(pitch) != want {
			t.Errorf("%q: want %t, %v", drawing, want, err)
		}
	}
}

func TestEveryFaultHasAMessage(t *testing.T) {
	say, _ := words.For("en")
	for _, reason := range football.PitchReasons() {
		text := say.Fill("pitch.fault."+reason, valuesOf(&football.PitchError{Reason: reason}))
		if strings.HasPrefix(text, "pitch.") || strings.Contains(text, "{") {
			t.Errorf("%s gives %q", reason, text)
		}
	}
}
