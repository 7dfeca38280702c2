package tournaments

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/tests/check"
)

// This file works the standings out as docs/players/tournaments.md states them, with none of the tournament's own code.

// played is a table's result. Its lists are by side, and the place of an absent side is 0.
type played struct {
	round                 int
	thirdPlace            bool
	sides, places, scores []int
}

// download returns the results, and how often each ending occurs. Only a result that no match gave comes from the log.
func (c *class) download() (results []played, endings map[match.Ending]int) {
	body := c.send(teacher, "GET "+c.path+"/records", nil).Body
	files, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	check.NoError(c, err)
	text, err := fs.ReadFile(files, "events.json")
	check.NoError(c, err)
	var log struct{ Events []tournament.Event }
	check.NoError(c, json.Unmarshal(text, &log))

	tables, reports := map[[2]int]*tournament.Table{}, map[string]int{}
	for _, e := range log.Events {
		for _, table := range e.Tables {
			tables[[2]int{table.Round, table.Number}] = &table
		}
		if reports[e.Match]++; e.Match == "" && e.Result != nil {
			tables[[2]int{e.Round, e.Table}].Result = e.Result
		}
	}
	endings = map[match.Ending]int{}
	for _, key := range slices.SortedFunc(maps.Keys(tables), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		table := tables[key]
		p := played{round: table.Round, thirdPlace: table.ThirdPlace, sides: table.Sides}
		if table.Match != "" {
			check.Equal(c, "the reports of match "+table.Match, reports[table.Match], 1)
			endings[c.readRecord(files, table.Match, &p)]++
		}
		if table.Result != nil {
			p.places, p.scores = table.Result.Places, table.Result.Scores
		}
		results = append(results, p)
	}
	return results, endings
}

func (c *class) readRecord(files fs.FS, id string, into *played) match.Ending {
	names, _ := fs.Glob(files, "*-"+id+".txt")
	check.Equal(c, "the records of match "+id, len(names), 1)
	text, err := fs.ReadFile(files, names[0])
	check.NoError(c, err)
	r, err := record.Parse(strings.NewReader(string(text)))
	check.NoError(c, err)
	_, err = match.Verify(r)
	check.NoError(c, err)
	replayed, _ := match.FromRecord(r)
	places, _ := r.BySeat(record.TagPlaces)
	for _, side := range into.sides {
		seat := replayed.Seats[slices.IndexFunc(replayed.Seats, func(s match.Seat) bool { return s.Name == strconv.Itoa(side) })]
		if seat.Absent {
			places[seat.ID] = 0
		}
		into.places, into.scores = append(into.places, places[seat.ID]), append(into.scores, replayed.Standing.Score[seat.ID])
	}
	return match.Ending(r.Get(record.TagEnding))
}

// share is what one side takes from another at a table.
func (p played) share(i, j, tableSize int) float64 {
	worth := float64(tableSize-1) / float64(len(p.sides)-1)
	switch mine, theirs := p.places[i], p.places[j]; {
	case i == j, mine == 0, theirs != 0 && theirs < mine:
		return 0
	case mine == theirs:
		return worth / 2
	}
	return worth
}

// line is what is compared of a standing.
type line struct {
	Rank, Played, Wins, Margin int
	Points                     float64
}

func linesOf(standings []tournament.Standing) map[int]line {
	lines := map[int]line{}
	for _, s := range standings {
		lines[s.Side] = line{s.Rank, s.Played, s.Wins, s.Margin, s.Points}
	}
	return lines
}

func round2(x float64) float64 { return math.Round(100*x) / 100 }

func workOut(results []played, format tournament.Format, tableSize int) map[int]line {
	lines := map[int]line{}
	for _, p := range results {
		for i, side := range p.sides {
			lines[side] = lines[side].with(p, i, tableSize)
		}
	}
	merits := map[int][]float64{}
	for side, l := range lines {
		switch opponents, mutual, cumulative := tieBreaks(results, lines, side, tableSize); format {
		case tournament.Knockout:
			merits[side] = progress(results, side)
		case tournament.Swiss:
			merits[side] = []float64{round2(l.Points), opponents, mutual, float64(l.Margin), cumulative}
		case tournament.RoundRobin:
			merits[side] = []float64{round2(l.Points), mutual, float64(l.Margin), float64(l.Wins)}
		}
	}
	for side, l := range lines {
		l.Rank, l.Points = 1, round2(l.Points)
		for _, other := range merits {
			if slices.Compare(other, merits[side]) > 0 {
				l.Rank++
			}
		}
		lines[side] = l
	}
	return lines
}

func (l line) with(p played, i, tableSize int) line {
	if len(p.sides) == 1 {
		l.Points += float64(p.places[0] * (tableSize - 1))
		return l
	}
	l.Played++
	for j := range p.sides {
		l.Points += p.share(i, j, tableSize)
	}
	others := func(all []int) []int { return slices.Concat(all[:i], all[i+1:]) }
	if p.places[i] == 1 && !slices.Contains(others(p.places), 1) {
		l.Wins++
	}
	if len(p.scores) > 0 {
		l.Margin += p.scores[i] - slices.Max(others(p.scores))
	}
	return l
}

func tieBreaks(results []played, lines map[int]line, side, tableSize int) (opponents, mutual, cumulative float64) {
	lastRound := results[len(results)-1].round
	for _, p := range results {
		i := slices.Index(p.sides, side)
		for j, other := range p.sides {
			switch {
			case i < 0 || p.places[i] == 0:
			case len(p.sides) == 1:
				opponents += lines[side].Points / 2
			case j != i:
				opponents += lines[other].Points / float64(len(p.sides)-1)
				cumulative += p.share(i, j, tableSize) * float64(lastRound+1-p.round)
				if round2(lines[other].Points) == round2(lines[side].Points) {
					mutual += p.share(i, j, tableSize)
				}
			}
		}
	}
	return round2(opponents), round2(mutual), round2(cumulative)
}

// progress ranks a knockout at tables of two by a side's last table. A tie goes to the score, and then to who moved second.
func progress(results []played, side int) (merit []float64) {
	for _, p := range results {
		i := slices.Index(p.sides, side)
		if i < 0 {
			continue
		}
		won := p.places[i] > 0
		if j := 1 - i; won && len(p.sides) == 2 && p.places[j] > 0 {
			scores := append(slices.Clone(p.scores), 0, 0)
			won = cmp.Or(p.places[j]-p.places[i], scores[i]-scores[j], i-j) > 0
		}
		merit = []float64{float64(p.round), 1, 0}
		if p.thirdPlace {
			merit[1] = 0
		}
		if won {
			merit[2] = 1
		}
	}
	return merit
}
