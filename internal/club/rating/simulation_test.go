package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/games"
)

const people = 1000

// simulated is a person or a bot whose true strength is known.
type simulated struct {
	strength float64
	last     Point
	bot      bool
}

func (p *simulated) asOf(now time.Time) Rating {
	if p.bot {
		return Rating{Mean: p.strength}
	}
	return p.last.AsOf(now)
}

// scenario gives each person one match a day.
type scenario struct {
	name           string
	sides, members int
	// botsOf names the game whose bots are the only opponents.
	botsOf string
	// draws is the lead in performance below which a duel is drawn.
	draws float64
	// wander is the deviation of a day's change in true strength.
	wander float64
	// maxError bounds the root mean square error after 100 matches.
	maxError float64
}

func (s scenario) tables(all []*simulated, now time.Time, random *rand.Rand) (tables [][]*simulated) {
	if s.botsOf == "" {
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		return slices.Collect(slices.Chunk(all, s.sides*s.members))
	}
	g, _ := games.Find(s.botsOf)
	for _, p := range all {
		mean := p.asOf(now).Mean
		nearest := slices.MinFunc(g.BotRatings(), func(a, b float64) int { return int(math.Abs(a-mean) - math.Abs(b-mean)) })
		tables = append(tables, append([]*simulated{p}, slices.Repeat([]*simulated{{strength: nearest, bot: true}}, s.sides-1)...))
	}
	return tables
}

// play adds Gumbel noise to each side's strength, so that each pair's odds are those of the scale.
func (s scenario) play(table []*simulated, now time.Time, random *rand.Rand) {
	sides, performances := make([]side, s.sides), make([]float64, s.sides)
	for i, p := range table {
		sides[i/s.members].members = append(sides[i/s.members].members, p.asOf(now))
		performances[i/s.members] += p.strength / float64(s.members)
	}
	for i := range performances {
		performances[i] -= scale * math.Log(random.ExpFloat64())
	}
	for i, own := range performances {
		for _, other := range performances {
			if other > own+s.draws {
				sides[i].place++
			}
		}
	}
	for i, p := range table {
		p.last = Point{update(sides, i/s.members)[i%s.members], now}
	}
}

// With -v this prints the figures of docs/developers/ratings.md.
func TestRatingsRecoverKnownStrengthsAndKnowHowWell(t *testing.T) {
	for _, s := range []scenario{
		{name: "duels", sides: 2, members: 1, maxError: 80},
		{name: "duels with draws", sides: 2, members: 1, draws: 100, maxError: 70},
		{name: "duels, changing strengths", sides: 2, members: 1, wander: 14, maxError: 100},
		{name: "tables of four", sides: 4, members: 1, maxError: 60},
		{name: "teams", sides: 2, members: 2, maxError: 110},
		{name: "football's bots", sides: 2, members: 1, botsOf: "football", maxError: 70},
		{name: "three of aeroplane's bots", sides: 4, members: 1, botsOf: "aeroplane", maxError: 60},
	} {
		random, all := rand.New(rand.NewPCG(1, 2)), make([]*simulated, people)
		for i := range all {
			all[i] = &simulated{strength: Start.Mean + Start.Deviation*random.NormFloat64()}
		}
		for day := 1; day <= 100; day++ {
			now := firstDay.AddDate(0, 0, day)
			for _, p := range all {
				p.strength += s.wander * random.NormFloat64()
			}
			for _, table := range s.tables(all, now, random) {
				s.play(table, now, random)
			}
			if day != 10 && day != 30 && day != 100 {
				continue
			}
			var squares, variances, covered float64
			for _, p := range all {
				miss := p.last.Mean - p.strength
				squares, variances = squares+miss*miss, variances+p.last.variance()
				if math.Abs(miss) <= 2*p.last.Deviation {
					covered++
				}
			}
			miss, stated := math.Sqrt(squares/people), math.Sqrt(variances/people)
			t.Logf("%-26s %3d matches: error %3.0f, stated %3.0f, covered %.1f%%", s.name, day, miss, stated, 100*covered/people)
			if covered < 0.93*people || stated > 2*miss || day == 100 && miss > s.maxError {
				t.Errorf("%s: the ratings after %d matches are too far off, or misjudge how far", s.name, day)
			}
		}
	}
}
