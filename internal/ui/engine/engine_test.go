package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
)

const (
	greeting = "hello playfield v1.2.3\n"
	kickOff  = "f2,c5,e6,f8,g6/f14,d10,e12,g12,h10/f8/home"
)

func TestLinesAndTheirEnd(t *testing.T) {
	for input, want := range map[string]string{
		"":                           "",
		"hello":                      greeting,
		"hello\nquit\nhello\n":       greeting,
		"QUIT \r\nhello\n":           "",
		"\uFEFFhello\r\n\thello\r\n": greeting + greeting,
		"new\tfootball\r\n":          "ok -/-/f8/home\n",
	} {
		if got := output(t, newEngine(), input); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestAnOverLongLineIsOneError(t *testing.T) {
	const refusal = "error a line has at most 1048576 bytes\n"
	longest := "hello" + strings.Repeat(" ", maxLine-len("hello"))
	for i, c := range []struct{ input, want string }{
		{longest + "\r\n", greeting},
		{longest + " \nhello\n", refusal + greeting},
		{strings.Repeat(longest, 3) + "\nhello\n", refusal + greeting},
		{strings.Repeat(longest, 3), refusal},
	} {
		if got := output(t, newEngine(), c.input); got != c.want {
			t.Errorf("case %d: got %.200q, want %q", i, got, c.want)
		}
	}
}

func TestJunkIsEchoedSafely(t *testing.T) {
	e := engineAt(t, "aeroplane", "b/-/b/-/blue")
	expect(t, e, "\x00\xff\x1b[2J", `error unknown command "\x00*\x1b[2j": *`)
	expect(t, e, "\xff\xfeh\x00e\x00l\x00l\x00o\x00", "error unknown command *")
	expect(t, e, "play 5:b-0\rplay 5:b-0", "error malformed move *")
	expect(t, e, "new football pitch=a\x1b[2J\u2028b", "error option pitch: * a [2J b: *")

	reply := ask(t, e, "play "+strings.Repeat("é", 100_000))
	if !strings.HasPrefix(reply, "error malformed move") || !strings.HasSuffix(reply, "or stop") || len(reply) > 1000 {
		t.Errorf("got %d bytes: %.500s", len(reply), reply)
	}
}

func TestGoIsRepeatableWithASeed(t *testing.T) {
	answers := map[string]bool{}
	for seed := range 8 {
		line := fmt.Sprint("go level=1 nodes=1000 seed=", seed)
		e := engineAt(t, "football", kickOff)
		best := ask(t, e, line)
		answers[best] = true
		expect(t, e, line, best)
		expect(t, e, "play "+strings.TrimPrefix(best, "best "), "ok *")
	}
	if len(answers) < 2 {
		t.Errorf("every seed gives %v", answers)
	}
}

func TestGoPlaysAtTheLevelAsked(t *testing.T) {
	// Only a shot off the boards scores, which level 1 overlooks.
	const position = "e2,b3,c4,e6,h3/e11,b9,c9,g8,h9/e6/home"
	for line, want := range map[string]bool{"go level=1 seed=1": false, "go level=2 seed=1": true, "go": true} {
		e := engineAt(t, "football pitch=junior", position)
		if reply := ask(t, e, "play "+items(t, e, line)[0]); strings.HasSuffix(reply, "goal=home") != want {
			t.Errorf("%s leads to %s", line, reply)
		}
	}
}

// A program waits for each reply before it writes on. If the engine waited as
// well, synctest would report the deadlock.
func TestRepliesBeforeReadingOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, commands := io.Pipe()
		replies, out := io.Pipe()
		go func() { out.CloseWithError(newEngine().Run(t.Context(), in, out)) }()
		defer commands.Close()
		fmt.Fprintln(commands, "hello")
		if got, err := bufio.NewReader(replies).ReadString('\n'); got != greeting {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

func TestBrokenStreamsEndTheRun(t *testing.T) {
	broken := errors.New("broken")
	var out strings.Builder
	cutShort := io.MultiReader(strings.NewReader("hello\nnew football"), iotest.ErrReader(broken))
	if err := newEngine().Run(t.Context(), cutShort, &out); !errors.Is(err, broken) || out.String() != greeting {
		t.Errorf("reading: got %q, %v", out.String(), err)
	}
	replies, closed := io.Pipe()
	replies.CloseWithError(broken)
	if err := newEngine().Run(t.Context(), strings.NewReader("hello\n"), closed); !errors.Is(err, broken) {
		t.Errorf("writing: got %v", err)
	}
}

func TestTheEngineAcceptsThePitchThatItGives(t *testing.T) {
	e := newEngine()
	expect(t, e, "new football pitch=junior", "ok -/-/e6/home")
	junior, err := e.answer(t.Context(), "pitch")
	if err != nil || !strings.Contains(junior, " e6=white:d5,d6,d7,e5,e7,f5,f6,f7 ") {
		t.Fatalf("got %q, %v", junior, err)
	}
	expect(t, e, junior, "ok")
	expect(t, e, "new football", "ok -/-/f8/home")
	expect(t, e, junior, "error these are not the fields of the match's pitch, which new chooses")
	expect(t, e, "new aeroplane seats=blue+green,first=blue", "ok b,b,b,b/-/b,b,b,b/-/blue")
	expect(t, e, "pitch", "error this game has one board: pitch is for football")
}
