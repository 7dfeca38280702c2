package tactics

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/football"
)

const maxBounces = 2

// Shot is one way to score in one turn.
type Shot struct {
	// Run goes field by field. It is empty if the shot needs no run.
	Run []football.Field
	// Ball has the start, the bounces and the goal.
	Ball []football.Field
}

// Move returns the shot as a move that names its bounces.
func (s Shot) Move() football.Move {
	text := ""
	if len(s.Run) > 0 {
		text = s.Run[0].String() + "-" + s.Run[len(s.Run)-1].String()
	}
	for _, field := range s.Ball[1:] {
		text += ":" + field.String()
	}
	move, _ := football.ParseMove(text)
	return move
}

// Shots returns every route by which the side to move can score, the simplest
// first. The rules list one route to a field, but a defender has to close them
// all. A route that needs a run comes once for each pawn that can make one.
func Shots(p football.Position) []Shot {
	if p.NeedsLineUp() {
		return nil
	}
	runs := p.Runs()
	if !p.MustKick() {
		runs = slices.DeleteFunc(runs, func(run football.Run) bool { return run.To != p.Ball() })
	}
	slices.SortStableFunc(runs, func(a, b football.Run) int { return cmp.Compare(len(a.Route), len(b.Route)) })

	var shots []Shot
	for _, route := range routesToRed(p, []football.Field{p.Ball()}) {
		if unaided := (Shot{Ball: route}); scores(p, unaided.Move()) {
			shots = append(shots, unaided)
			continue
		}
		served := map[football.Field]bool{}
		for _, run := range runs {
			if shot := (Shot{run.Route, route}); !served[run.From] && scores(p, shot.Move()) {
				shots, served[run.From] = append(shots, shot), true
			}
		}
	}
	slices.SortStableFunc(shots, func(a, b Shot) int {
		return cmp.Or(cmp.Compare(len(a.Ball), len(b.Ball)), cmp.Compare(len(a.Run), len(b.Run)))
	})
	return shots
}

// routesToRed continues a route in every way that ends in a goal. It considers only
// the defenders, since a team-mate may step aside; the rules judge the rest.
func routesToRed(p football.Position, route []football.Field) (routes [][]football.Field) {
	pitch, from := p.Pitch(), route[len(route)-1]
	for _, first := range pitch.Neighbours(from) {
		end := rayEnd(pitch, from, first, p.Pawns(p.Turn().Other()))
		longer := append(slices.Clip(route), end)
		if kind := pitch.Kind(end); kind == football.Red {
			routes = append(routes, longer)
		} else if kind == football.Blue && len(route) <= maxBounces {
			routes = append(routes, routesToRed(p, longer)...)
		}
	}
	return routes
}

// rayEnd follows a line until the boards, a goal, a pawn or its end.
func rayEnd(pitch *football.Pitch, from, at football.Field, pawns []football.Field) football.Field {
	columns, rows := at.Column()-from.Column(), at.Row()-from.Row()
	for pitch.Kind(at) != football.Blue && pitch.Kind(at) != football.Red && !slices.Contains(pawns, at) {
		around := pitch.Neighbours(at)
		ahead := slices.IndexFunc(around, func(f football.Field) bool {
			return f.Column() == at.Column()+columns && f.Row() == at.Row()+rows
		})
		if ahead < 0 {
			break
		}
		at = around[ahead]
	}
	return at
}
