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
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/ui/words"
)

// loadChoices puts the hindmost plane first, so that the numbers do not depend on the order of the rules' list.
func (a *airfield) loadChoices() error {
	if a.loadedFor == a.match() && a.loadedRoll == a.Roll {
		return nil
	}
	choices, err := a.Current.Choices(a.Roll, "")
	if err != nil {
		return err
	}
	a.choices, a.loadedFor, a.loadedRoll = choices.(aeroplanegame.Choices).Moves, a.match(), a.Roll
	slices.SortFunc(a.choices, func(x, y aeroplanegame.Choice) int {
		return cmp.Or(cmp.Compare(x.Detail.From, y.Detail.From), len(x.Detail.Legs)-len(y.Detail.Legs))
	})
	return nil
}

func (a *airfield) ask() question {
	if a.Roll == 0 {
		return question{a.say.Text("aeroplane.prompt.rollAgain"), []string{a.say.Text("aeroplane.die.roll"), a.say.Text("aeroplane.button.stop")}}
	}
	var rows [][]string
	for _, move := range a.choices {
		_, path, _ := strings.Cut(move.Move, ":")
		if len(move.Detail.Legs) == 0 {
			rows = append(rows, []string{a.whyPass(move.Detail)})
		} else {
			rows = append(rows, []string{bold.Render(path), a.describe("aeroplane.forecast.", move.Detail)})
		}
	}
	prompt := "terminal.aeroplane.prompt.pick"
	if len(a.choices) == 1 {
		prompt = "terminal.aeroplane.prompt.only"
	}
	return question{a.say.Text(prompt, "roll", bold.Render(strconv.Itoa(a.Roll)), "most", len(a.choices)), words.Columns(rows)}
}

func (a *airfield) whyPass(pass aeroplanegame.Detail) string {
	switch {
	case len(pass.Recalled) > 0:
		return a.say.Text("aeroplane.prompt.thirdSix")
	case slices.Contains(a.planes(a.Standing.Turn), aeroplane.Base):
		return a.say.Text("aeroplane.prompt.pass." + a.Setup.Option("takeoff"))
	}
	return a.say.Text("aeroplane.remark.pass")
}

var (
	loosePath = regexp.MustCompile(`^(?:([1-9]) *: *)?((?:b|\d+)(?:[-,>→ ]+(?:b|\d+))*|pass)$`)
	stepName  = regexp.MustCompile(`pass|b|\d+`)
)

func (a *airfield) read(typed string) reading {
	if a.Roll == 0 {
		switch typed {
		case "", "1", "roll":
			return reading{roll: true}
		case "2", aeroplanegame.Stop:
			return reading{move: aeroplanegame.Stop}
		}
		return reading{note: a.say.Text("aeroplane.explain.rollFirst")}
	}
	number, err := strconv.Atoi(typed)
	parts := loosePath.FindStringSubmatch(typed)
	switch {
	case typed == "" && len(a.choices) == 1:
		return reading{move: a.choices[0].Move}
	case err == nil && number >= 1 && number <= len(a.choices):
		return reading{move: a.choices[number-1].Move}
	case err == nil, typed == "":
		return reading{note: a.say.Text("terminal.aeroplane.pick", "most", len(a.choices))}
	case typed == aeroplanegame.Stop:
		return reading{note: a.say.Text("aeroplane.explain.moveFirst")}
	case parts == nil:
		return reading{err: errUnread}
	case parts[1] != "" && parts[1] != strconv.Itoa(a.Roll):
		return reading{note: a.say.Text("aeroplane.die.shows", "roll", a.Roll)}
	}
	path := strings.Join(stepName.FindAllString(parts[2], -1), "-")
	if path == "b" {
		path = "b-0"
	}
	_, played, err := game.PlayAsWritten(a.Current, fmt.Sprintf("%d:%s", a.Roll, path))
	return reading{move: played.Move, err: err}
}
