package terminal

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/ui/words"
)

type flightChoices struct {
	MayStop bool `json:"may_stop"`
	Moves   []flightChoice
}

type flightChoice struct {
	Move   string
	Detail flight
}

// choices come in one order, the hindmost plane first, whatever order the rules find them in.
func (a *airfield) choices() flightChoices {
	prepared, _ := a.choicesAfter("")
	choices := decoded[flightChoices](prepared)
	slices.SortFunc(choices.Moves, func(x, y flightChoice) int {
		return cmp.Or(cmp.Compare(x.Detail.From, y.Detail.From), len(x.Detail.Legs)-len(y.Detail.Legs))
	})
	return choices
}

func (a *airfield) ask() question {
	if a.roll == 0 {
		return question{a.say.Text("aeroplane.prompt.rollAgain"), []string{a.say.Text("aeroplane.die.roll"), a.say.Text("aeroplane.button.stop")}}
	}
	var rows [][]string
	moves := a.choices().Moves
	for _, move := range moves {
		_, path, _ := strings.Cut(move.Move, ":")
		if game.Pass(move.Move) {
			rows = append(rows, []string{a.whyPass(move.Detail)})
		} else {
			rows = append(rows, []string{bold.Render(path), a.forecast(move.Detail)})
		}
	}
	prompt := "terminal.aeroplane.prompt.pick"
	if len(moves) == 1 {
		prompt = "terminal.aeroplane.prompt.only"
	}
	return question{a.say.Text(prompt, "roll", bold.Render(strconv.Itoa(a.roll)), "most", len(moves)), words.Columns(rows)}
}

func (a *airfield) whyPass(pass flight) string {
	switch {
	case len(pass.Recalled) > 0:
		return a.say.Text("aeroplane.prompt.thirdSix")
	case slices.Contains(a.planes(a.turn()), aeroplane.Base):
		return a.say.Text("aeroplane.prompt.pass." + a.option("takeoff"))
	}
	return a.say.Text("aeroplane.remark.pass")
}

var (
	loosePath = regexp.MustCompile(`^(?:([1-9]) *: *)?((?:b|\d+)(?:[-,>→ ]+(?:b|\d+))*|pass)$`)
	stepName  = regexp.MustCompile(`pass|b|\d+`)
)

func (a *airfield) read(typed string) reading {
	if a.roll == 0 {
		switch typed {
		case "", "1", "roll":
			return reading{roll: true}
		case "2", stop:
			return reading{move: stop}
		}
		return reading{note: a.say.Text("aeroplane.explain.rollFirst")}
	}
	choices := a.choices()
	number, err := strconv.Atoi(typed)
	parts := loosePath.FindStringSubmatch(typed)
	switch {
	case typed == "" && len(choices.Moves) == 1:
		return reading{move: choices.Moves[0].Move}
	case err == nil && number >= 1 && number <= len(choices.Moves):
		return reading{move: choices.Moves[number-1].Move}
	case err == nil, typed == "":
		return reading{note: a.say.Text("terminal.aeroplane.pick", "most", len(choices.Moves))}
	case typed == stop:
		return reading{note: a.say.Text("aeroplane.explain.moveFirst")}
	case parts == nil:
		return reading{err: errUnread}
	case parts[1] != "" && parts[1] != strconv.Itoa(a.roll):
		return reading{note: a.say.Text("aeroplane.die.shows", "roll", a.roll)}
	}
	path := strings.Join(stepName.FindAllString(parts[2], -1), "-")
	if path == "b" {
		path = "b-0"
	}
	_, played, err := game.PlayAsWritten(a.state, fmt.Sprintf("%d:%s", a.roll, path))
	return reading{move: played.Move, err: err}
}
