package tournament

import (
	"cmp"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/club/tournament/pairing"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	// MaxEntrants is the most that a tournament takes.
	MaxEntrants  = 1000
	breakSeconds = 30
	// settling is the time that it takes a class to get going in a round.
	settling = time.Minute
	// cardboardGrace is how long after the bell a round waits for the results from cardboard.
	cardboardGrace = 2 * time.Minute
)

// formats are in the order of how much everybody gets to play.
var formats = []Format{RoundRobin, Swiss, Knockout}

// Offers returns a plan in each format that takes so many entrants, the best first. If the request names a format, that is first.
func Offers(r Request, entrants int) ([]Plan, error) {
	r, err := r.settle()
	if err != nil {
		return nil, err
	}
	if entrants < 2 || entrants > MaxEntrants {
		return nil, invalid("bad-entrants", "a tournament has 2 to %d entrants", MaxEntrants)
	}
	sides := entrants
	if r.Teams {
		sides = (entrants + 1) / 2
	}
	if sides > r.mostSides(r.Format) {
		return nil, errLongRoundRobin
	}
	return r.offers(entrants, sides), nil
}

// mostSides keeps a round robin's schedule to a size that can be played.
func (r Request) mostSides(format Format) int {
	switch {
	case format != RoundRobin:
		return MaxEntrants
	case r.TableSize == 2:
		return 200
	}
	return 40
}

func (r Request) offers(entrants, sides int) (plans []Plan) {
	sides = max(sides, 2)
	// A round robin comes first only if it needs neither shorter matches than a Swiss nor tight rounds.
	swiss, _ := r.plan(Swiss, sides)
	merit := map[Format]int{r.Format: 4}
	for _, format := range formats {
		if sides > r.mostSides(format) {
			continue
		}
		plan, roomy := r.plan(format, sides)
		if plan.Fits && (format != RoundRobin || roomy && plan.Options == swiss.Options) {
			merit[format] += 2
		} else if plan.Fits {
			merit[format]++
		}
		plan.Entrants = entrants
		plans = append(plans, plan)
	}
	slices.SortStableFunc(plans, func(a, b Plan) int { return cmp.Compare(merit[b.Format], merit[a.Format]) })
	return plans
}

// plan shares the minutes among the rounds, and takes the longest match that seldom meets the bell. It reports whether there is one.
func (r Request) plan(format Format, sides int) (_ Plan, roomy bool) {
	lengths := r.lengths(sides)
	length := lengths[0]
	p := Plan{Format: format, Rounds: r.roundsNeeded(format, sides), RoundSeconds: r.RoundDays * 24 * 60 * 60}
	roomy = true
	if r.Pace != match.PaceDays {
		shortest := lengths[len(lengths)-1]
		free := format == Swiss && r.Rounds == 0
		for free && p.Rounds > 1 && r.share(p.Rounds) < shortest.Usual+settling {
			p.Rounds--
		}
		i := slices.IndexFunc(lengths, func(l game.Length) bool { return r.share(p.Rounds) >= ample(l) })
		if length, roomy = shortest, i >= 0; roomy {
			length = lengths[i]
		}
		// Time to spare buys up to two rounds. With more rounds than tables, repeats can be forced.
		most := min(p.Rounds+2, pairing.TablesFor(sides, r.TableSize))
		for free && p.Rounds < most && r.share(p.Rounds+1) >= 2*length.Usual+settling {
			p.Rounds++
		}
		p.RoundSeconds, p.BreakSeconds = int(max(r.share(p.Rounds), shortest.Usual+settling)/time.Second), breakSeconds
	}
	p.Options, p.MatchMinutes = length.Options, int(length.Usual.Round(time.Minute)/time.Minute)
	if r.Options != "" {
		p.Options, p.MatchMinutes = r.Options, 0
	}
	p.Minutes = (p.Rounds*p.RoundSeconds + (p.Rounds-1)*p.BreakSeconds + 59) / 60
	p.Fits = r.Pace == match.PaceDays || p.Minutes <= r.Minutes
	return p, roomy
}

func ample(l game.Length) time.Duration { return l.Usual*3/2 + settling }

// share is the time for each of so many rounds.
func (r Request) share(rounds int) time.Duration {
	return seconds((r.Minutes*60 - (rounds-1)*breakSeconds) / rounds)
}

func (r Request) lengths(sides int) []game.Length {
	g, _ := games.Find(r.Game) // The request has been checked.
	if r.Teams {
		return g.Lengths(4, true)
	}
	return g.Lengths(min(r.TableSize, sides), false)
}

// roundsNeeded gives a Swiss as many as leave one side that has won them all.
func (r Request) roundsNeeded(format Format, sides int) int {
	switch {
	case format == RoundRobin:
		return len(pairing.RoundRobin(sides, r.TableSize))
	case format == Swiss && r.Rounds > 0:
		return r.Rounds
	}
	return len(pairing.Bracket(sides, r.TableSize))
}

// offers are those for the sides that have joined.
func (t *Tournament) offers(r Request) []Plan {
	return r.offers(len(where(t.entrants, func(e *Entrant) bool { return !e.Filler })), len(t.competitors()))
}
