package arena

import "math"

// z95 is the number of standard errors in half of a 95% interval.
const z95 = 1.959964

// priorRounds is how many rounds' worth of belief goes to matches being
// independent. A few rounds that happen to agree then cannot narrow an interval much.
const priorRounds = 4

// Share is a proportion from 0 to 1, with its 95% interval.
type Share struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// sample is one round's hits out of its trials.
type sample struct{ hits, trials float64 }

// shareOf estimates a share from what count finds in each match. It is nil without trials.
func shareOf(rounds []round, count func(outcome) sample) *Share {
	var samples []sample
	for _, r := range rounds {
		var sum sample
		for _, o := range r {
			sum.add(count(o))
		}
		if sum.trials > 0 {
			samples = append(samples, sum)
		}
	}
	return estimate(samples)
}

func (s *sample) add(other sample) { s.hits, s.trials = s.hits+other.hits, s.trials+other.trials }

// trial is one trial if it counts, and a hit too if it succeeded.
func trial(counts, succeeded bool) (s sample) {
	if counts {
		s.trials = 1
	}
	if counts && succeeded {
		s.hits = 1
	}
	return s
}

// estimate gives Wilson's interval for the effective number of trials. Those of
// one round are not independent, so that number comes from how much rounds vary.
func estimate(samples []sample) *Share {
	if len(samples) == 0 {
		return nil
	}
	var total sample
	for _, s := range samples {
		total.add(s)
	}
	p := total.hits / total.trials
	n := total.trials / designEffect(samples, p, total.trials)

	const zz = z95 * z95
	centre := (p*n + zz/2) / (n + zz)
	reach := z95 * math.Sqrt(n*p*(1-p)+zz/4) / (n + zz)
	share := Share{p, max(centre-reach, 0), min(centre+reach, 1)}
	switch p { // Rounding must not hide that there is no bound.
	case 0:
		share.Low = 0
	case 1:
		share.High = 1
	}
	return &share
}

// designEffect is the variance between rounds, over that which independent trials would have.
func designEffect(samples []sample, p, trials float64) float64 {
	rounds := float64(len(samples))
	independent := p * (1 - p) * trials / rounds
	if independent == 0 {
		return 1
	}
	var squares float64
	for _, s := range samples {
		miss := s.hits - p*s.trials
		squares += miss * miss
	}
	return (squares/independent + priorRounds) / (rounds - 1 + priorRounds)
}
