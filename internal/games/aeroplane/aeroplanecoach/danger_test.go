package aeroplanecoach

import (
	"math"
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

func TestDanger(t *testing.T) {
	const sixth = 1.0 / 6
	either := func(a, b float64) float64 { return 1 - (1-a)*(1-b) }
	// Blue's step 10 is yellow's 49, green's 36 and red's 23.
	for _, c := range []struct {
		name, options, position string
		want                    float64
	}{
		{"one step ahead", "", "10/-/35/-/green", sixth},
		{"if it stays", "", "10/-/35/-/blue", sixth},
		{"behind the enemy", "", "10/-/37/-/green", 0},
		{"a 6 and a 1", "jump=off", "10/-/29/-/green", sixth * sixth},
		{"a 5 or a 1 and a jump", "", "12/-/33/-/green", 2 * sixth},
		{"two planes, or sixes with one and then the other", "", "10,56/-/34,35/-/green", 2*sixth + sixth/5},
		{"two enemies", "", "10/47/35/-/yellow", either(sixth, sixth)},
		{"one of them has moved", "", "10/47/35/-/green", sixth},
		{"a partner is no enemy", "teams=on", "10/47/35/55/yellow", sixth},
		{"out of the base with a 6", "takeoff=6", "27/-/b/-/green", sixth * sixth},
		{"no third six", "third-six=base", "10/-/30/-/green+2", 0},
		{"a crash counts", "", "10,10/-/35,56/-/green", sixth},
		{"under the shortcut", "crossing=on", "53/-/17/-/green", sixth},
		{"in the home column", "", "53/-/17/-/green", 0},
		{"a perched plane must move on", "", "10,56/47,47/34,56/-/green@34", sixth},
	} {
		p := position(c.options, c.position)
		threats := Danger(p, aeroplane.Blue)
		if got := chanceOn(threats, p.Planes(aeroplane.Blue)[0]); math.Abs(got-c.want) > 1/digits || c.want == 0 && len(threats) > 0 {
			t.Errorf("%s: got %v, want %.4f", c.name, threats, c.want)
		}
	}
}

// With a 1 Green lands on the shortcut. With a 5 the squadron turns it back onto it.
func TestDangerCountsAFlightAfterARebound(t *testing.T) {
	for rebound, rolls := range map[string]float64{"stay": 1, "fly": 2} {
		p := position("crossing=on,rebound="+rebound, "46,46,53/-/17,56,56/-/green")
		if got := chanceOn(Danger(p, aeroplane.Blue), 53); math.Abs(got-rolls/6) > 1/digits {
			t.Errorf("rebound=%s: got %.4f, want %v in 6", rebound, got, rolls)
		}
	}
}

func BenchmarkDanger(b *testing.B) {
	p := position("", "b,12,27,54/0,7,33,53/b,3,3,44/2,4,4,8/blue")
	for b.Loop() {
		Danger(p, aeroplane.Blue)
	}
}
