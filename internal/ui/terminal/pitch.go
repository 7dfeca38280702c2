package terminal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/footballgame"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

// pitch is football's board.
type pitch struct {
	*match.Local
	say *words.Catalogue
	// chosen is a pawn whose run is asked for, and begun a run whose kick is.
	chosen, begun string
	// The choices are kept for the match and the run that they were loaded for, since a line-up's take a search.
	choices     footballgame.TurnChoices
	suggested   string
	loadedFor   football.Match
	loadedBegun string
}

func footballMatch(s game.State) football.Match { return s.(stateOf[football.Match]).Match() }

func (p *pitch) ground() *football.Pitch { return footballMatch(p.Current).Position().Pitch() }

// teams is what is drawn, which need not be a legal position: each side's fields with the keeper's first, and the ball's.
type teams struct {
	pawns map[string][]string
	ball  string
}

func teamsOf(s game.State) teams {
	position := footballMatch(s).Position()
	t := teams{map[string][]string{}, position.Ball().String()}
	for _, side := range []football.Side{football.Home, football.Away} {
		t.pawns[side.String()] = game.Texts(position.Pawns(side))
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
	return p.say.Text("terminal.football.legend", "letter", letter(p.say, p.Standing.Turn), "ball", ballSign)
}

func (p *pitch) standing(seat string) (score, pieces string) {
	now := teamsOf(p.Current)
	pawns := now.pawns[seat]
	if at := slices.Index(pawns, now.ball); at >= 0 {
		pawns[at] += ballSign
	}
	if len(pawns) > 0 {
		pawns[0] = "[" + pawns[0] + "]"
	}
	return strconv.Itoa(p.Standing.Score[seat]), strings.Join(pawns, " ")
}

func (p *pitch) facts() (facts []string) {
	match := footballMatch(p.Current)
	facts = roundFacts(p.say, match)
	if options := match.Options(); options.Goals > 0 {
		facts = append(facts, p.say.Text("football.fact.goals", "count", options.Goals))
		if options.Margin > 1 {
			facts = append(facts, p.say.Text("football.fact.margin", "count", options.Margin))
		}
	}
	if left, limited := match.TurnsLeft(); limited {
		facts = append(facts, p.say.Text("football.fact.turnsLeft", "count", left))
	}
	if _, left, running := match.ShotClock(); running && left > 0 {
		facts = append(facts, p.say.Text("football.fact.shotClock", "count", left))
	}
	return append(facts, p.say.Text("terminal.football.ball", "field", match.Position().Ball().String()))
}

func (p *pitch) remark(detail game.Detail) string {
	if outcome := detail.(footballgame.Detail).Outcome; outcome != "" {
		return p.say.Text("football.result." + string(outcome))
	}
	return ""
}
