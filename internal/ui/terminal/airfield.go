package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/aeroplane"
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
