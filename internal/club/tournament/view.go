package tournament

import (
	"slices"
	"time"
)

// Public returns what everybody sees. The caller fills in ID and Code.
func (t *Tournament) Public() Public {
	p := Public{
		Seq: t.Seq, Request: t.Request, Plan: t.plan, Status: t.status, Paused: t.paused(), Locked: t.locked,
		Round: len(t.rounds), Created: t.created, Ended: t.ended,
		Entrants: make([]Entrant, len(t.entrants)), Rounds: []Round{}, Standings: t.standings(),
	}
	if t.drawn == 0 {
		p.Plan = t.offers(t.Request)[0]
	}
	p.TieBreaks = append([]TieBreak{}, tieBreaks[p.Plan.Format]...)
	_, err := t.admit(Entrant{Kind: Person}, 0, t.status == StatusPlaying)
	p.Joinable = err == nil && !t.locked && t.status != StatusOver
	for i, e := range t.entrants {
		p.Entrants[i] = *e
	}
	for i := t.hiddenRounds(); i < len(t.rounds); i++ {
		p.Rounds = append(p.Rounds, Round{Number: i + 1, Tables: t.tableViews(t.rounds[i])})
	}
	for round := len(t.rounds) + 1; t.plan.Format == Knockout && round <= t.plan.Rounds; round++ {
		coming := Round{Number: round}
		for _, table := range t.bracketRound(round) {
			coming.Tables = append(coming.Tables, t.tableView(&table))
		}
		p.Rounds = append(p.Rounds, coming)
	}
	if t.status == StatusOver {
		p.Podium = t.podium(p.Standings)
	}
	return p
}

// hiddenRounds is how many of the first rounds are left out of what everybody is sent at each change.
func (t *Tournament) hiddenRounds() int {
	if t.plan.Format == Knockout {
		return 0
	}
	return max(0, len(t.rounds)-1)
}

// Results returns the tables of all rounds so far.
func (t *Tournament) Results() []TableView { return t.tableViews(slices.Concat(t.rounds...)) }

func (t *Tournament) tableViews(tables []*Table) []TableView {
	views := make([]TableView, len(tables))
	for i, table := range tables {
		views[i] = t.tableView(table)
	}
	return views
}

func (t *Tournament) tableView(table *Table) TableView {
	v := TableView{Round: table.Round, Number: table.Number, Match: table.Match, ThirdPlace: table.ThirdPlace, Sides: []SideView{}}
	r, knockout := table.Result, t.plan.Format == Knockout
	if r != nil {
		v.Source = r.Source
	}
	if knockout {
		v.Feeds = t.feeds(table)
	}
	if table.Round <= len(t.rounds) {
		v.Correction, v.Cardboard = t.correction(table), table.Match == "" && v.Source != FromWalkover
	}
	for i, side := range table.Sides {
		s := SideView{Side: side, Entrants: ids(t.members(side, table.Round)), Seats: t.seats(i, len(table.Sides))}
		if r != nil {
			s.Place, s.Absent, s.Points = r.Places[i], r.Places[i] == 0, inPoints(t.earned(r, i))
			s.Through = knockout && slices.Index(table.finishers(), side) == 0
		}
		if r != nil && len(r.Scores) > 0 {
			s.Score = new(r.Scores[i])
		}
		v.Sides = append(v.Sides, s)
	}
	return v
}

// You returns the part of a view for the person with these players.
func (t *Tournament) You(players []string, now time.Time) You {
	own, organiser := where(t.entrants, playedBy(players)), slices.Contains(players, t.Organiser)
	you := You{
		Organiser: organiser, Entrants: ids(own), May: t.may(own, organiser),
		SecondsLeft: int((t.left(now) + time.Second - 1) / time.Second),
		Claims:      where(t.claims, func(c Claim) bool { return organiser || slices.Contains(players, c.player) }),
	}
	concerns := func(table *Table) bool {
		return organiser || slices.ContainsFunc(own, func(e *Entrant) bool { return slices.Contains(table.Sides, e.Side) })
	}
	you.Matches = t.sittings(players, where(t.latest(), concerns))
	for _, round := range t.rounds[:t.hiddenRounds()] {
		you.Earlier = append(you.Earlier, t.tableViews(where(round, concerns))...)
	}
	if organiser && t.status == StatusJoining {
		you.Offers = t.offers(t.Request)
	}
	return you
}

func (t *Tournament) may(own []*Entrant, organiser bool) []Verb {
	return slices.DeleteFunc(slices.Concat(everybodysVerbs, organisersVerbs), func(verb Verb) bool {
		allowed := organiser
		switch verb {
		case Join:
			allowed = !t.locked
		case AskClaim:
			allowed = true
		case Leave:
			allowed = organiser || slices.ContainsFunc(own, takesPart)
		case Return:
			allowed = organiser || slices.ContainsFunc(own, func(e *Entrant) bool { return e.Exit == ExitLeft || e.Exit == ExitAbsent })
		case Start:
			allowed = organiser && len(t.competitors()) >= 2
		}
		return !allowed || !t.applies(verb)
	})
}

func (t *Tournament) sittings(players []string, tables []*Table) []Sitting {
	sittings := []Sitting{}
	for _, table := range tables {
		if table.Result != nil || t.status == StatusOver {
			continue
		}
		for i, side := range table.Sides {
			for j, seat := range t.seats(i, len(table.Sides)) {
				e := t.holder(side, table.Round, j)
				switch last := len(sittings) - 1; {
				case !slices.Contains(players, t.playerOf(e)), !takesPart(e), e.Kind == Cardboard && table.Match == "":
				case last >= 0 && sittings[last].Entrant == e.ID:
					sittings[last].Seats = append(sittings[last].Seats, seat)
				default:
					sittings = append(sittings, Sitting{Entrant: e.ID, Table: table.Number, Match: table.Match, Seats: []string{seat}})
				}
			}
		}
	}
	return sittings
}
