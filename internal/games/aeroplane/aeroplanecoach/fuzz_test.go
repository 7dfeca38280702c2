package aeroplanecoach

import (
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// FuzzAnyPosition covers what people set up by hand, which play may never reach.
func FuzzAnyPosition(f *testing.F) {
	f.Add("third-six=base", "b,29/-/3,3/-/blue@29+2", uint8(5))
	f.Add("teams=on", "19,56/7,8/56,56/33,33/yellow", uint8(0))
	f.Add("places=on,traditional", "53,54/56,56/16,17/-/green", uint8(1))
	f.Add("finish=over", "44,55/-/-/50,51/red", uint8(2))
	f.Fuzz(func(t *testing.T, options, text string, face uint8) {
		o, err := aeroplane.ParseOptions(options)
		if err != nil {
			return
		}
		p, err := aeroplane.ParsePosition(o, text)
		if err != nil {
			return
		}
		for seat := range aeroplane.Seat(spec.Seats) {
			for _, threat := range Danger(p, seat) {
				if !(threat.Chance > 0 && threat.Chance <= 1) || threat.Step < 1 || threat.Step > 53 {
					t.Errorf("%v has the threat %+v", seat, threat)
				}
			}
		}
		moves := p.AppendMoves(nil, 1+int(face%spec.DieFaces))
		for _, played := range moves {
			v := must(Judge(t.Context(), aeroplane.MatchFrom(p), played))
			if !(v.Loss >= 0 && v.Loss <= 1.001 && v.Luck >= -1 && v.Luck <= 1) || Praise(p, played).Code == "" {
				t.Errorf("%v is judged %+v", played, v)
			}
		}
	})
}
