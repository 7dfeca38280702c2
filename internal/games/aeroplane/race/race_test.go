package race

import (
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

func position(t testing.TB, options, text string) aeroplane.Position {
	t.Helper()
	o, err := aeroplane.ParseOptions(options)
	if err != nil {
		t.Fatal(err)
	}
	p, err := aeroplane.ParsePosition(o, text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestCovers(t *testing.T) {
	for _, c := range []struct {
		name, options, position string
		want                    bool
	}{
		{"home columns", "", "51,55/52,56/53,53/54,56/red", true},
		{"past each other", "", "25/-/25/-/blue", true},
		{"an enemy's last field ahead", "", "24/-/49/-/blue", false},
		{"that field behind", "", "25/-/49/-/blue", true},
		{"a neighbour on the way", "", "30/40/-/-/blue", true},
		{"a neighbour behind", "", "45/30/-/-/blue", false},
		{"a partner on the way", "teams=on", "24/55/49/55/blue", true},
		{"too long", "", "30,39/-/55,56/-/blue", false},
		{"a third six may send it back", "third-six=base", "55/-/55/-/blue", false},
	} {
		p := position(t, c.options, c.position)
		if got := For(p.Options()).Covers(p); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}

func BenchmarkChances(b *testing.B) {
	p := position(b, "", "41,43,44,45/-/42,44,47,50/-/blue")
	for table := For(p.Options()); b.Loop(); {
		table.Chances(p)
	}
}
