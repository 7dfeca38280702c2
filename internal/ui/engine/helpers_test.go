package engine

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

func newEngine() *Engine {
	return &Engine{Version: "v1.2.3", ReadFile: func(name string) (string, error) {
		text, err := fs.ReadFile(os.DirFS("testdata"), name)
		return string(text), err
	}}
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// output runs the engine to the end of the input.
func output(t *testing.T, e *Engine, input string) string {
	t.Helper()
	var out strings.Builder
	if err := e.Run(t.Context(), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// ask sends one line. It fails unless one line comes back, and if an error has
// changed the match.
func ask(t *testing.T, e *Engine, line string) string {
	t.Helper()
	before := e.state
	reply, rest, ended := strings.Cut(output(t, e, line+"\n"), "\n")
	if !ended || rest != "" {
		t.Fatalf("%.80q: got %.200q, then %.200q", line, reply, rest)
	}
	if !strings.HasPrefix(reply, "ok ") && e.state != before {
		t.Fatalf("%.80q: %.200q has changed the match", line, reply)
	}
	return reply
}

// expect takes a * in the reply for any text.
func expect(t *testing.T, e *Engine, line, want string) {
	t.Helper()
	pattern := strings.ReplaceAll(regexp.QuoteMeta(want), `\*`, ".*")
	if got := ask(t, e, line); !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		t.Errorf("> %.80q\n got %.500s\nwant %s", line, got, want)
	}
}
