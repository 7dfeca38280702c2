package arena

import (
	"context"
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/fakebot"
)

const duel = shortRace + ",seats=blue+green,first=blue"

func TestTheEngineOutsidePlaysAsTheBotInside(t *testing.T) {
	for name, options := range map[string]string{"aeroplane": "planes=2,teams=on", "football": "pitch=../../games/testdata/park.pitch,turns=6,shot-clock=3"} {
		inside := configure(t, name, options, 2, "bot:2,nodes=100", "random")
		outside := configure(t, name, options, 2, "exec,level=2,nodes=100:"+fakebot.Command(t, "engine"), "random")
		run(t, inside)
		if forfeits := run(t, outside).Forfeits; len(forfeits) > 0 {
			t.Fatal(forfeits)
		}
		want := records(t, inside)
		for i, got := range records(t, outside) {
			if !slices.Equal(moves(got), moves(want[i])) {
				t.Errorf("outside:\n%v\ninside:\n%v", got, want[i])
			}
		}
	}
}

func TestWhatAProgramIsSent(t *testing.T) {
	for _, c := range []struct{ game, options, settings, want string }{
		{"aeroplane", duel, "", `^new aeroplane seats=blue\+green,first=blue,teams=off,\S+
go roll=\d seed=\d+ position=b/-/b/-/blue score=0-0 shot-clock=none moves \d:\S+
play \d:\S+
`},
		{"football", "pitch=junior,shot-clock=5,turns=2", ",ms=50", `^new football pitch=junior,first=home,\S+
go ms=50 seed=\d+ position=-/-/\w+/home score=0-0 shot-clock=none moves =\S+
play =\S+
play =\S+
go .* shot-clock=none moves \S+ \S+ .*
play \S+
play \S+
go .* shot-clock=4 moves `},
		{"football", "pitch=junior,rounds=1,round-clock=2", "", `,rounds=1,round-clock=2
go .* shot-clock=none round-clock=2 moves =\S+
(play .*\n)+go .* round-clock=2 moves .*
(play .*\n)+go .* round-clock=1 moves `},
	} {
		var heard strings.Builder
		config := configure(t, c.game, c.options, 2, "exec"+c.settings+":"+fakebot.Command(t, "echoes"), "random")
		config.Stderr = &heard
		if report := run(t, config); len(report.Forfeits) > 0 || !regexp.MustCompile(c.want).MatchString(heard.String()) {
			t.Errorf("with the forfeits %v, it heard\n%s", report.Forfeits, regexp.MustCompile(`(?m)^(.{160}).*`).ReplaceAllString(heard.String(), "$1"))
		}
	}
}

func TestAFaultForfeitsAndIsNamed(t *testing.T) {
	for manner, cause := range map[string]string{
		"dies":          `was sent "go" and died (exit status 3)`,
		"babbles":       `was sent "go" and answered "thinking\x1b[2J", not "best"`,
		"floods":        "a line of over 65536 bytes",
		"blunders":      `played the illegal move "6:40-46" in `,
		"loads-the-die": "the die shows ",
		"hangs":         "gave no reply within 50ms",
	} {
		t.Run(manner, func(t *testing.T) {
			t.Parallel()
			config := configure(t, "aeroplane", "planes=4,seats=blue+green+red", 3, "random", "exec:"+fakebot.Command(t, manner))
			if manner == "hangs" {
				config.Timeout = 50 * time.Millisecond
			}
			report := run(t, config)
			if len(report.Forfeits) != 3 || report.Players[0].Wins != 3 || report.Players[1].Forfeits != 3 {
				t.Fatalf("the report is\n%v", report)
			}
			for i, r := range records(t, config) {
				if got := report.Forfeits[i]; !strings.Contains(got.Cause, cause) || r.Get(record.TagForfeit) != got.Cause {
					t.Errorf("%v; the record says %q", got, r.Get(record.TagForfeit))
				}
			}
		})
	}
}

func TestAProgramIsRestartedForTheNextMatch(t *testing.T) {
	config := configure(t, "aeroplane", "planes=1,takeoff=6,seats=blue+green", 4, "exec:"+fakebot.Command(t, "dies-once"), "random")
	t.Chdir(t.TempDir())
	if forfeits := run(t, config).Forfeits; len(forfeits) != 1 || !strings.Contains(forfeits[0].Cause, `"play" and died`) {
		t.Errorf("the forfeits are %v", forfeits)
	}
}

func TestAProgramThatReadsNothingCannotBlockTheArena(t *testing.T) {
	p, err := startProcess([]string{os.Args[0], fakebot.Flag, "child"}, nil)
	check.NoError(t, err)
	defer p.stop()
	moreThanAPipeHolds := strings.Repeat("x", 4<<20)
	if _, err := p.exchange(t.Context(), moreThanAPipeHolds, time.Millisecond); err == nil || !strings.Contains(err.Error(), "no reply") {
		t.Errorf("got %v", err)
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a program's children are not killed")
	}
	for _, interrupted := range []bool{false, true} {
		// The program and its child both hold this pipe, so it ends only when both have.
		heard, theirs, err := os.Pipe()
		check.NoError(t, err)
		defer heard.Close()
		config := configure(t, "aeroplane", duel, 2, "exec:"+fakebot.Command(t, "parent"), "random")
		config.Stderr = theirs
		a, err := New(config)
		check.NoError(t, err)
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		report, err := a.Run(ctx, func(*Forfeit) {
			if interrupted {
				interrupt()
			}
		})
		check.NoError(t, err)
		check.NoError(t, theirs.Close())
		check.NoError(t, heard.SetReadDeadline(time.Now().Add(time.Minute)))
		if said, err := io.ReadAll(heard); err != nil || string(said) != "started a child\n" || report.Interrupted != interrupted {
			t.Errorf("the program said %q, %v, and the report is\n%v", said, err, report)
		}
	}
}

func TestOnlyAProgramThatAsksIsSentThePitch(t *testing.T) {
	for manner, want := range map[string]int{"echoes": 0, "asks-for-the-pitch": 2} {
		var heard strings.Builder
		config := configure(t, "football", "pitch=junior,turns=1", 2, "exec:"+fakebot.Command(t, manner), "random")
		config.Stderr = &heard
		check.Equal(t, "the forfeits", len(run(t, config).Forfeits), 0)
		pitches := regexp.MustCompile(`new .*\npitch .* e6=white:d5,d6,d7,e5,e7,f5,f6,f7 `).FindAllString(heard.String(), -1)
		check.Equal(t, "the pitches sent to a program that "+manner, len(pitches), want)
	}
}

func TestTheExampleBotPlaysBothGames(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	const example = "exec:python3 ../../../examples/bot.py"
	check.Equal(t, "the forfeits", len(run(t, configure(t, "aeroplane", "planes=2", 2, example, "random")).Forfeits), 0)
	check.Equal(t, "its wins against naive", run(t, configure(t, "football", "contest", 2, example, "naive")).Players[0].Wins, 2)
}
