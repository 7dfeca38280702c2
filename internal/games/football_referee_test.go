package games_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
)

var opponent = map[string]string{"home": "away", "away": "home"}

type footballReferee struct {
	rules       game.Rules
	score       map[string]int
	turns       int
	attacker    string
	attackTurns int

	// For rounds: the kick-offs that are over, the turn on which the last one ended, and this round's goals.
	kickOffs, kickOffAt int
	goalTimes           map[string]int
}

type footballChoices struct {
	Keeper, Outfield []string
	KicksOff         bool `json:"kicks_off"`
	Runs             []struct {
		Move   string
		MayEnd bool `json:"may_end"`
	}
	Kicks []struct{ Move string }
}

func footballChoicesOf(s game.State, begun string) footballChoices {
	return throughJSON[footballChoices](must(s.Choices(0, begun)))
}

func newFootballReferee(rules game.Rules) referee {
	return &footballReferee{rules: rules, score: map[string]int{"home": 0, "away": 0}, goalTimes: map[string]int{}}
}

// limit returns 0 for none.
func (r *footballReferee) limit(name string) int {
	n, _ := strconv.Atoi(r.rules.Option(name))
	return n
}

func (r *footballReferee) observe(mover string, played game.Played, after game.Standing) error {
	if strings.HasPrefix(played.Move, "=") {
		return nil
	}
	r.turns++
	if mover == r.attacker {
		r.attackTurns++
	} else if strings.Contains(played.Move, ":") {
		r.attacker, r.attackTurns = mover, 1
	}
	next, scored := opponent[mover], opponent[played.Goal] != ""
	runOut := !scored && r.attackTurns > 0 && r.attackTurns == r.limit("shot-clock")
	switch {
	case r.limit("rounds") > 0:
		if runOut = runOut || !scored && r.turns-r.kickOffAt == r.roundClock(); scored || runOut {
			next = r.endKickOff(played.Goal)
		}
	case scored:
		r.score[played.Goal]++
		next = opponent[played.Goal]
	}
	if scored || runOut {
		r.attacker, r.attackTurns = "", 0
	}
	if runOut != (played.Goal == "none") || after.Turn != next || (scored || runOut) != strings.HasPrefix(after.Position, "-/-/") {
		return fmt.Errorf("goal %q leads to %s; the shot clock has run out: %t", played.Goal, after.Position, runOut)
	}
	return nil
}

func (r *footballReferee) roundClock() int {
	for _, turns := range r.goalTimes {
		return turns
	}
	return 2*r.limit("round-clock") - 1
}

// endKickOff returns the next kicker. A round goes to the side with the quickest goal in it.
func (r *footballReferee) endKickOff(goal string) string {
	if opponent[goal] != "" {
		r.goalTimes[goal] = r.turns - r.kickOffAt
	}
	r.kickOffAt = r.turns
	if r.kickOffs++; r.kickOffs%2 == 0 {
		for side, turns := range r.goalTimes {
			if other, both := r.goalTimes[opponent[side]]; !both || turns < other {
				r.score[side]++
			}
		}
		clear(r.goalTimes)
	}
	first := r.rules.Option("first")
	return []string{first, opponent[first], opponent[first], first}[r.kickOffs%4]
}

func (r *footballReferee) check(s game.Standing) error {
	var pawns []string
	for _, team := range strings.Split(s.Position, "/")[:2] {
		if team != "-" {
			pawns = append(pawns, strings.Split(team, ",")...)
		}
	}
	if want := 10 - 5*strings.Count(s.Position, "-"); len(pawns) != want || len(slices.Compact(sorted(pawns))) != want {
		return fmt.Errorf("want %d pawns, each on its own field", want)
	}
	if !maps.Equal(s.Score, r.score) {
		return fmt.Errorf("want the score %v", r.score)
	}
	return nil
}

func (r *footballReferee) winners() ([]string, bool) {
	var leaders []string
	over := r.turns > 0 && r.turns == 2*r.limit("turns")
	rounds := r.limit("rounds")
	over = over || rounds > 0 && r.kickOffs == 2*(rounds+2)
	for side, goals := range r.score {
		if lead := goals - r.score[opponent[side]]; lead > 0 {
			leaders = []string{side}
			over = over || r.limit("goals") > 0 && goals >= r.limit("goals") && lead >= r.limit("margin") || rounds > 0 && lead+r.kickOffs/2 > rounds
		}
	}
	if !over {
		return nil, false
	}
	return leaders, true
}

func (*footballReferee) offered(s game.State, _ int) (moves []string) {
	first := footballChoicesOf(s, "")
	kicks := first.Kicks
	for _, run := range first.Runs {
		if run.MayEnd {
			moves = append(moves, run.Move)
		}
		kicks = append(kicks, footballChoicesOf(s, run.Move).Kicks...)
	}
	for _, kick := range kicks {
		moves = append(moves, kick.Move)
	}
	if moves == nil {
		return []string{"pass"}
	}
	return moves
}

// unlisted draws a free line-up, or a kick that names its bounces.
func (*footballReferee) unlisted(s game.State, random *rand.Rand) (string, bool) {
	if s.Standing().Needs != game.NeedsLineUp {
		move := pick(random, must(s.Moves(0)))
		route := ballRoute(s, move)
		if len(route) < 3 {
			return "", false
		}
		run, _, _ := strings.Cut(move, ":")
		return run + ":" + strings.Join(route[1:], ":"), true
	}
	choices := footballChoicesOf(s, "")
	outfield := choices.Outfield
	random.Shuffle(len(outfield), func(i, j int) { outfield[i], outfield[j] = outfield[j], outfield[i] })
	if choices.KicksOff {
		outfield[slices.Index(outfield, ball(s))], outfield[0] = outfield[0], ball(s)
	}
	return standard("=" + pick(random, choices.Keeper) + "," + strings.Join(outfield[:4], ",")), true
}

func (*footballReferee) legal(s game.State, listed []string, move string) bool {
	if pawns, ok := strings.CutPrefix(move, "="); ok {
		return s.Standing().Needs == game.NeedsLineUp && legalLineUp(s, strings.Split(pawns, ","))
	}
	parts := strings.Split(move, ":")
	if len(parts) <= 2 {
		_, found := slices.BinarySearch(listed, move)
		return found
	}
	// Whether these bounces are open is for the rules' own tests. If they are,
	// it must be a listed move by another name.
	plain := parts[0] + ":" + parts[len(parts)-1]
	named, _, err := s.Play(move)
	if err != nil || !slices.Contains(listed, plain) {
		return false
	}
	same, _, _ := s.Play(plain)
	return cmp.Equal(named.Standing(), same.Standing()) && slices.Equal(ballRoute(s, move)[1:], parts[1:])
}

func legalLineUp(s game.State, pawns []string) bool {
	choices, outfield := footballChoicesOf(s, ""), pawns[1:]
	return slices.Contains(choices.Keeper, pawns[0]) &&
		!slices.ContainsFunc(outfield, func(f string) bool { return !slices.Contains(choices.Outfield, f) }) &&
		len(slices.Compact(sorted(outfield))) == len(outfield) &&
		slices.Contains(outfield, ball(s)) == choices.KicksOff
}

var fieldName = regexp.MustCompile(`[a-u]\d+`)

func (*footballReferee) nearMiss(move string, random *rand.Rand) string {
	fields := fieldName.FindAllStringIndex(move, -1)
	run, kick, kicks := strings.Cut(move, ":")
	switch way := random.IntN(8); {
	case way == 0 || fields == nil:
		return "pass"
	case way == 1 && kicks && run != "":
		return pick(random, []string{run, ":" + kick})
	case way == 1 && !kicks && move[0] != '=':
		return run + ":" + move[:fields[0][1]]
	}
	at := pick(random, fields)
	f := must(football.ParseField(move[at[0]:at[1]]))
	column, row := max(f.Column()+random.IntN(3)-1, 0), max(f.Row()+random.IntN(3)-1, 0)
	return standard(fmt.Sprintf("%s%c%d%s", move[:at[0]], 'a'+column, row+1, move[at[1]:]))
}

// standard puts a line-up's pawns in order.
func standard(move string) string { return must(football.ParseMove(move)).String() }

func ball(s game.State) string { return strings.Split(s.Standing().Position, "/")[2] }

func ballRoute(s game.State, move string) []string {
	_, played, _ := s.Play(move)
	return throughJSON[struct{ Ball []string }](played.Detail).Ball
}
