package terminal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/ui/words"
)

// pitch is football's board.
type pitch struct {
	*Match
	say    *words.Catalogue
	ground *football.Pitch
	// chosen is a pawn whose run is asked for, and begun a run whose kick is.
	chosen, begun string
}

func newPitch(m *Match, say *words.Catalogue) (board, error) {
	ground, err := football.ParsePitch(m.rules.Pitch)
	return &pitch{Match: m, say: say, ground: ground}, err
}

// routes has a pawn's way field by field, and the ball's start, bounces and end.
type routes struct {
	Run, Ball []string
	OwnGoal   bool `json:"own_goal"`
}

// teams is a position: each side's fields with the keeper's first, and the ball's.
type teams struct {
	pawns map[string][]string
	ball  string
}

func readTeams(position string) teams {
	parts := strings.Split(position, "/")
	t := teams{map[string][]string{}, parts[2]}
	for i, side := range []football.Side{football.Home, football.Away} {
		t.pawns[side.String()] = fieldName.FindAllString(parts[i], -1)
	}
	return t
}

// run takes a pawn from the first field of a route to the last.
func (t teams) run(route []string) {
	for _, pawns := range t.pawns {
		if len(route) > 0 && slices.Contains(pawns, route[0]) {
			pawns[slices.Index(pawns, route[0])] = route[len(route)-1]
		}
	}
}

func pointOf(name string) point {
	field, _ := football.ParseField(name)
	return point{field.Column(), field.Row()}
}

func (p *pitch) mayDecline() bool { return false }

func (p *pitch) legend() string {
	return p.say.Text("terminal.football.legend", "letter", letter(p.say, p.turn()), "ball", ballSign)
}

func (p *pitch) standing(seat string) (score, pieces string) {
	standing := p.state.Standing()
	now := readTeams(standing.Position)
	pawns := now.pawns[seat]
	if at := slices.Index(pawns, now.ball); at >= 0 {
		pawns[at] += ballSign
	}
	if len(pawns) > 0 {
		pawns[0] = "[" + pawns[0] + "]"
	}
	return strconv.Itoa(standing.Score[seat]), strings.Join(pawns, " ")
}

func (p *pitch) facts() (facts []string) {
	standing := p.state.Standing()
	tally := decoded[struct {
		TurnsLeft *int `json:"turns_left"`
		ShotClock int  `json:"shot_clock"`
	}](standing.Tally)
	if goals, _ := strconv.Atoi(p.option("goals")); goals > 0 {
		facts = append(facts, p.say.Text("football.fact.goals", "count", goals))
		if margin, _ := strconv.Atoi(p.option("margin")); margin > 1 {
			facts = append(facts, p.say.Text("football.fact.margin", "count", margin))
		}
	}
	if tally.TurnsLeft != nil {
		facts = append(facts, p.say.Text("football.fact.turnsLeft", "count", *tally.TurnsLeft))
	}
	if tally.ShotClock > 0 {
		facts = append(facts, p.say.Text("football.fact.shotClock", "count", tally.ShotClock))
	}
	return append(facts, p.say.Text("terminal.football.ball", "field", readTeams(standing.Position).ball))
}
