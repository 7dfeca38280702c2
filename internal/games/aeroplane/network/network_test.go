package network

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// positions returns those of a random match, less any with a perched plane.
func positions(options string) (all []aeroplane.Position) {
	random := rand.New(rand.NewPCG(1, 2))
	p := spec.Must(aeroplane.NewMatch(spec.Must(aeroplane.ParseOptions(options + ",first=blue")))).Position()
	for !p.Over() {
		if _, perched := p.Perched(); !perched {
			all = append(all, p)
		}
		moves := p.AppendMoves(nil, 1+random.IntN(spec.DieFaces))
		p = spec.Must(p.Play(moves[random.IntN(len(moves))]))
	}
	return all
}

var someOptions = []string{"", "teams=on,planes=2", "seats=blue+green,traditional,third-six=base", "places=on,planes=1,jump=off"}

func TestVectorAndPortablePathsGiveTheSameBits(t *testing.T) {
	if !HasVectorPath() {
		t.Skip("this processor has no AVX2")
	}
	for _, options := range someOptions {
		all := positions(options)
		vector, portable := Trained().Evaluator(all[0].Options()), Trained().Portable().Evaluator(all[0].Options())
		vectorSum, portableSum := New(), New()
		for _, p := range all[:min(len(all), 200)] {
			target := Chances{0.1, 0.2, 0.3, 0.4}
			if a, b := vector.AddGradient(vectorSum, p, target), portable.AddGradient(portableSum, p, target); a != b {
				t.Fatalf("%v: %v and %v", p, a, b)
			}
		}
		if !slices.Equal(vectorSum.Weights, portableSum.Weights) {
			t.Errorf("the gradients differ with %q", options)
		}
	}
}

func TestChancesAddUpOverTheSidesThatRace(t *testing.T) {
	for _, options := range someOptions {
		all := positions(options)
		e, teams := Trained().Evaluator(all[0].Options()), all[0].Options().Teams()
		for _, p := range all {
			chances, total := e.Evaluate(p), float32(0)
			for seat := range aeroplane.Seat(spec.Seats) {
				racing := teams || slices.ContainsFunc(p.Planes(seat), func(s aeroplane.Step) bool { return s != aeroplane.Finish })
				if racing != (chances[seat] > 0) || teams && chances[seat] != chances[seat^2] {
					t.Fatalf("%v: %v", p, chances)
				}
				if !teams || seat < 2 {
					total += chances[seat]
				}
			}
			if math.Abs(float64(total-1)) > 1e-5 {
				t.Fatalf("%v: %v", p, chances)
			}
		}
	}
}

func TestGradientIsTheSlopeOfTheLoss(t *testing.T) {
	for options, target := range map[string]Chances{"": {0.1, 0.2, 0.3, 0.4}, "teams=on": {0.9, 0.1, 0.9, 0.1}} {
		p, n, gradient := positions(options)[150], Random(rand.New(rand.NewPCG(1, 2))), New()
		e := n.Evaluator(p.Options())
		e.AddGradient(gradient, p, target)
		var length float64
		for _, g := range gradient.Weights {
			length += float64(g * g)
		}
		lossAfter := func(step float32) (loss float64) {
			for i, g := range gradient.Weights {
				n.Weights[i] += step * g
			}
			var total float64
			for seat, chance := range e.Evaluate(p) {
				loss, total = loss-float64(target[seat])*math.Log(float64(chance)), total+float64(target[seat])
			}
			return loss / total
		}
		const step = 1e-4
		if slope := (lossAfter(step) - lossAfter(-2*step)) / (2 * step); math.Abs(slope/length-1) > 0.02 {
			t.Errorf("%q: the loss rises by %v along a gradient that promises %v", options, slope, length)
		}
	}
}

// Tied weights start equal, so a new network cannot tell whose turn it is.
func TestTiedWeightsMakeThePlacesAlike(t *testing.T) {
	p := positions("")[150]
	e := Random(rand.New(rand.NewPCG(1, 2))).Evaluator(p.Options())
	turned, _ := p.WithTurn((p.Turn() + 1) % spec.Seats)
	if a, b := e.Evaluate(p), e.Evaluate(turned); math.Abs(float64(a[0]-b[0])) > 1e-5 || math.Abs(float64(a[0]-a[1])) < 1e-3 {
		t.Errorf("got %v and %v", a, b)
	}
}

func TestThreatsFollowTheRules(t *testing.T) {
	// Green, two seats on, counts blue's step 4 as 30, where its shortcut ends.
	for from, want := range map[aeroplane.Step]int{29: 1, 25: 2, 13: 2, 20: 1, 19: 0, 30: 0, aeroplane.Base: 0} {
		f := fleet{index(from), index(aeroplane.Finish), index(aeroplane.Finish), index(aeroplane.Finish)}
		if rolls, _ := f.reach(&threatsFor(nil)[1][4]); rolls != want {
			t.Errorf("from %v, %d rolls reach it, not %d", from, rolls, want)
		}
	}
}

func TestExp(t *testing.T) {
	for x := float32(-40); x <= 40; x += 0.037 {
		if got, want := float64(exp(x)), math.Exp(float64(x)); math.Abs(got/want-1) > 1e-5 {
			t.Fatalf("exp(%v) is %v, not %v", x, got, want)
		}
	}
}

func TestWeightsReadBack(t *testing.T) {
	data := Trained().Encode()
	if !slices.Equal(data, trained) || len(data) > 2_000_000 {
		t.Errorf("%d bytes were read and %d written", len(trained), len(data))
	}
	if _, err := Decode(data[4:]); err == nil {
		t.Error("a short file was accepted")
	}
}

func BenchmarkEvaluate(b *testing.B) {
	all := positions("")
	for name, n := range map[string]*Network{"fastest": Trained(), "portable": Trained().Portable()} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			e := n.Evaluator(all[0].Options())
			for i := 0; b.Loop(); i++ {
				e.Evaluate(all[i%len(all)])
			}
		})
	}
}
