package terminal

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

// airfield is the board of Aeroplane Chess.
type airfield struct {
	*match.Local
	say *words.Catalogue
	// choices are kept for the match and the roll that they were loaded for.
	choices    []aeroplanegame.Choice
	loadedFor  aeroplane.Match
	loadedRoll int
}

func (a *airfield) match() aeroplane.Match { return a.Current.(stateOf[aeroplane.Match]).Match() }

func (a *airfield) planes(seat string) []aeroplane.Step {
	return a.match().Position().Planes(aeroplane.Seat(slices.Index(airSeats, seat)))
}

func (a *airfield) forget() bool { return false }

func (a *airfield) mayDecline() bool { return a.match().MayStop() }

func (a *airfield) legend() string {
	return a.say.Text("terminal.aeroplane.legend", "letter", letter(a.say, a.Standing.Turn))
}

func (a *airfield) standing(seat string) (score, pieces string) {
	planes := a.planes(seat)
	return a.say.Text("aeroplane.score", "home", a.Standing.Score[seat], "planes", len(planes)),
		strings.Trim(fmt.Sprint(planes), "[]")
}

func (a *airfield) facts() []string {
	if a.match().Position().Options().Teams() {
		return []string{a.say.Text("aeroplane.fact.teams")}
	}
	return []string{a.say.Text("aeroplane.fact.takeoff." + a.Setup.Option("takeoff"))}
}

// describe returns "" for a plain move, since its steps say enough.
func (a *airfield) describe(prefix string, d aeroplanegame.Detail) string {
	if d.Outcome == "" {
		return ""
	}
	var victims []string
	for _, leg := range d.Legs {
		for _, victim := range leg.Captured {
			if name := a.say.Seat("aeroplane", victim.Seat); !slices.Contains(victims, name) {
				victims = append(victims, name)
			}
		}
	}
	return a.say.Text(prefix+string(d.Outcome), "victims", a.say.List(victims))
}

func (a *airfield) remark(detail game.Detail) string {
	return a.describe("aeroplane.remark.", detail.(aeroplanegame.Detail))
}

// flightTrail marks every step that a plane touches.
func flightTrail(seat string, d aeroplanegame.Detail) marks {
	over := marks{}
	if d.From != aeroplane.Base {
		over[placeOf(seat, d.From)] = mark{sign: "◦"}
	}
	for _, leg := range d.Legs {
		for _, step := range leg.Steps {
			over[placeOf(seat, step)] = mark{sign: "◦"}
		}
	}
	return over
}

func (a *airfield) route(_ string, detail game.Detail) marks {
	d := detail.(aeroplanegame.Detail)
	over := flightTrail(a.Standing.Turn, d)
	if len(d.Legs) > 0 {
		over[placeOf(a.Standing.Turn, d.End())] = mark{sign: "*"}
	}
	return over.in(advised)
}

// danger tells each plane's chance of being hit before its next turn.
func (a *airfield) danger(threats game.Danger) (marks, []string) {
	over, risks := marks{}, []string{}
	for _, exposed := range threats.(aeroplanegame.Danger).Planes {
		risk := a.say.Text("terminal.aeroplane.risk", "step", exposed.Step, "percent", max(1, math.Round(100*exposed.Chance)))
		over[placeOf(a.Standing.Turn, exposed.Step)], risks = mark{"!", alarming}, append(risks, risk)
	}
	if len(risks) == 0 {
		return nil, nil
	}
	return over, []string{a.say.Text("terminal.aeroplane.danger", "planes", a.say.List(slices.Compact(risks)))}
}
