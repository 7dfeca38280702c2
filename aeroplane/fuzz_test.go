package aeroplane_test

import (
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

func FuzzParseSeat(f *testing.F) {
	f.Add("green")
	f.Add("")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := aeroplane.ParseSeat(text); err == nil {
			equal(t, "as text", s.String(), text)
		}
	})
}

func FuzzParseOptions(f *testing.F) {
	for _, seed := range []string{"", "traditional,teams=on", " Seats = red+blue ,first=red", "planes=2,,", "=,seats=+"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if o, err := aeroplane.ParseOptions(text); err == nil {
			equal(t, "read back", options(t, o.String()), o)
		}
	})
}

// FuzzParseMove also checks that a move plays if, and only if, it is listed.
func FuzzParseMove(f *testing.F) {
	for _, seed := range []string{"5:b-0", "2:12-14-18-30", "2:12-14-18", "5:27-26", "3:pass", "stop", "1:b-b-b-b", ":"} {
		f.Add(seed)
	}
	p := position(f, "", "b,12,27,54/-/b,3,3,44/-/blue")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := aeroplane.ParseMove(text)
		if err != nil {
			return
		}
		equal(t, "as text", m.String(), text)
		listed := false
		for _, legal := range p.AppendMoves(nil, m.Roll()) {
			listed = listed || legal == m
		}
		_, err = p.Play(m)
		equal(t, "plays", err == nil, listed)
	})
}

// FuzzParsePosition checks that no move leads from an accepted position to a refused one.
func FuzzParsePosition(f *testing.F) {
	f.Add("", "b,b,0,14/-/b,3,3,56/-/blue")
	f.Add("third-six=base", "b,b,0,29/-/b,3,3,56/-/blue@29+1")
	f.Add("teams=on", "19/7/56/33/blue")
	f.Add("places=on,first=red", "55/56/b/-/blue")
	f.Add("traditional", "b,16/-/53,53/-/blue")
	f.Add("", "////@+")
	f.Fuzz(func(t *testing.T, opts, text string) {
		o, err := aeroplane.ParseOptions(opts)
		if err != nil {
			return
		}
		p, err := aeroplane.ParsePosition(o, text)
		if err != nil {
			return
		}
		equal(t, "read back", position(t, p.Options().String(), p.String()), p)
		for roll := 1; roll <= 6; roll++ {
			moves := p.AppendMoves(nil, roll)
			equal(t, "has no moves", len(moves) == 0, p.Over())
			for _, m := range moves {
				next, err := p.Play(m)
				check(t, err)
				equal(t, "read back after "+m.String(), position(t, opts, next.String()), next)
			}
		}
	})
}
