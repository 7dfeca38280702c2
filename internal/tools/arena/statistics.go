package arena

import "math"

// Rating is on the Elo scale, where the last player has 0. An end of its 95%
// interval is nil if the player won or lost everything, and so has no bound there.
type Rating struct {
	Value float64  `json:"value"`
	Low   *float64 `json:"low"`
	High  *float64 `json:"high"`
}

const (
	// eloPerDecade is the lead in rating that makes a side ten times as likely to win.
	eloPerDecade = 400
	// The search for a rating stays within maxRating, and ends within ratingTolerance.
	maxRating, ratingTolerance = 20_000.0, 0.001
	maxSweeps                  = 1000
)

// ratingModel is Bradley and Terry's, as Luce extended it to many sides: each
// wins with a chance in proportion to 10^(rating/400).
type ratingModel struct {
	seatings []seating
	// matches is by seating; points and ratings are by player.
	matches, points, ratings []float64
}

// rate fits the ratings by maximum likelihood. A player's interval holds the
// ratings that would give a score within its interval, the others staying as fitted.
func rate(rounds []round, seatings []seating, players int) []*Rating {
	model := newRatingModel(rounds, seatings, players)
	model.fit()
	ratings := make([]*Rating, players)
	for player := range ratings {
		score := shareOf(rounds, func(o outcome) sample {
			if !o.decidedFor(player) {
				return sample{}
			}
			return sample{o.points(player), 1}
		})
		if score != nil {
			ratings[player] = &Rating{model.ratings[player], model.bound(player, score.Low), model.bound(player, score.High)}
		}
	}
	return ratings
}

func newRatingModel(rounds []round, seatings []seating, players int) *ratingModel {
	m := &ratingModel{seatings, make([]float64, len(seatings)), make([]float64, players), make([]float64, players)}
	add := func(seating int, o outcome, weight float64) {
		m.matches[seating] += weight
		for player := range players {
			m.points[player] += weight * o.points(player)
		}
	}
	for i, s := range seatings {
		// One imaginary draw, spread over the seatings, keeps an unbeaten player's rating finite.
		add(i, outcome{seating: s, winner: drawn}, 1/float64(len(seatings)))
		for _, r := range rounds {
			if r[i].winner != unfinished {
				add(i, r[i], 1)
			}
		}
	}
	return m
}

// fit moves each rating in turn to where the player's expected points are those that it got.
func (m *ratingModel) fit() {
	for sweep, moved := 0, math.Inf(1); sweep < maxSweeps && moved > 2*ratingTolerance; sweep++ {
		moved = 0
		for player, old := range m.ratings {
			m.ratings[player] = m.ratingFor(player, m.points[player])
			moved = max(moved, math.Abs(m.ratings[player]-old))
		}
	}
	anchor := m.ratings[len(m.ratings)-1]
	for player := range m.ratings {
		m.ratings[player] -= anchor
	}
}

func (m *ratingModel) bound(player int, score float64) *float64 {
	if score == 0 || score == 1 {
		return nil
	}
	var played float64
	for i, s := range m.seatings {
		if s.held(player) > 0 {
			played += m.matches[i]
		}
	}
	return new(m.ratingFor(player, score*played))
}

// ratingFor finds by bisection the rating at which a player would expect those points.
func (m *ratingModel) ratingFor(player int, points float64) float64 {
	strengths := make([]float64, len(m.ratings))
	for i, rating := range m.ratings {
		strengths[i] = strength(rating)
	}
	low, high := -maxRating, maxRating
	for high-low > ratingTolerance {
		middle := (low + high) / 2
		strengths[player] = strength(middle)
		if m.expected(player, strengths) < points {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}

func (m *ratingModel) expected(player int, strengths []float64) (points float64) {
	for i, s := range m.seatings {
		var table float64
		for _, p := range s {
			table += strengths[p]
		}
		points += m.matches[i] * float64(s.held(player)) * strengths[player] / table
	}
	return points
}

func strength(rating float64) float64 { return math.Pow(10, rating/eloPerDecade) }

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
