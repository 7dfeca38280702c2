package terminal

import (
	"fmt"
	"strings"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/ui/words"
)

const stop = "stop"

// airfield is the board of Aeroplane Chess.
type airfield struct {
	*Match
	say     *words.Catalogue
	options aeroplane.Options
}

func newAirfield(m *Match, say *words.Catalogue) (board, error) {
	options, err := aeroplane.ParseOptions(m.rules.Options)
	return &airfield{m, say, options}, err
}

func (a *airfield) planes(seat string) []aeroplane.Step {
	position, _ := aeroplane.ParsePosition(a.options, a.state.Standing().Position)
	own, _ := aeroplane.ParseSeat(seat)
	return position.Planes(own)
}

func (a *airfield) forget() bool { return false }

func (a *airfield) mayDecline() bool { return a.choices().MayStop }

func (a *airfield) legend() string {
	return a.say.Text("terminal.aeroplane.legend", "letter", letter(a.say, a.turn()))
}

func (a *airfield) standing(seat string) (score, pieces string) {
	planes := a.planes(seat)
	return a.say.Text("aeroplane.score", "home", a.state.Standing().Score[seat], "planes", len(planes)),
		strings.Trim(fmt.Sprint(planes), "[]")
}

func (a *airfield) facts() []string {
	if a.options.Teams() {
		return []string{a.say.Text("aeroplane.fact.teams")}
	}
	return []string{a.say.Text("aeroplane.fact.takeoff." + a.option("takeoff"))}
}
