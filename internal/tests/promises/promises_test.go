package promises

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var promise = flag.Bool("promise", false, "add what is new to the lists of promises")

// keep compares what is offered now with a list. A line may be added to it, but never changed or dropped.
func keep(t *testing.T, list string, offered []string) {
	t.Helper()
	path := "testdata/" + list
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	for _, line := range without(promised, offered) {
		t.Errorf("a promise is broken: %s", line)
	}
	added := without(offered, promised)
	if !*promise {
		for _, line := range added {
			t.Errorf("new; if it is to last for ever, run this test with -promise: %s", line)
		}
		return
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
	if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}
