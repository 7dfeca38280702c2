package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/dice"
	"github.com/playfield/playfield/internal/game"
)

// Report is what Verify found in a record that it could not fault.
type Report struct {
	Game   string `json:"game"`
	Moves  int    `json:"moves"`
	Result string `json:"result"`
	// Dice is nil in a game without them.
	Dice *DiceReport `json:"dice,omitempty"`
}

// DiceReport says how far a record's rolls could be checked.
type DiceReport struct {
	Rolls int `json:"rolls"`
	// Unplayed counts the rolls that were withdrawn, or still wait for their move.
	Unplayed int `json:"unplayed"`
	// Proved is false if the record has no secret.
	Proved bool     `json:"proved"`
	Hash   string   `json:"hash,omitempty"`
	Seeds  []string `json:"seeds,omitempty"`
}

type thrown struct {
	roll, line int
	played     bool
}

// Verify replays a record, and checks its moves, its result and its rolls.
func (r Record) Verify() (Report, error) {
	g, err := game.Find(r.Get(TagGame))
	if err != nil {
		return Report{}, err
	}
	rules, state, err := g.Start(game.Setup{Options: plain(r.Get(TagOptions)), Pitch: r.Get(TagPitch), Lot: func(int) int { return 0 }})
	if err != nil {
		return Report{}, err
	}
	if rules.ByLot {
		return Report{}, errors.New("the options do not say who started: add first=SEAT")
	}
	report := Report{Game: g.Info().Name}
	var rolls []thrown
	for _, step := range r.Steps {
		played := game.Played{Roll: step.Unplayed}
		if step.Move != "" {
			if state, played, err = state.Play(step.Move); err != nil {
				return Report{}, fmt.Errorf("line %d: move %d, %.40q: %w", step.Line, report.Moves+1, step.Move, err)
			}
			report.Moves++
		}
		if played.Roll != 0 {
			rolls = append(rolls, thrown{played.Roll, step.Line, step.Move != ""})
		}
	}
	if report.Result, err = r.checkResult(rules, state); err != nil {
		return Report{}, err
	}
	if g.Info().Dice {
		report.Dice, err = r.checkDice(rolls, report.Result != Unfinished)
	} else if len(rolls) > 0 {
		err = fmt.Errorf("line %d: %s has no die", rolls[0].line, report.Game)
	}
	return report, err
}

func (r Record) word(tag string) string { return strings.ReplaceAll(plain(r.Get(tag)), " ", "") }

func (r Record) seats(tag string) []string {
	return slices.Sorted(strings.FieldsFuncSeq(r.word(tag), func(r rune) bool { return r == '+' }))
}

// checkResult returns the result, if the moves and the way of ending allow the one claimed.
func (r Record) checkResult(rules game.Rules, state game.State) (string, error) {
	claimed, ending, resigned := r.word(TagResult), r.word(TagEnding), r.seats(TagResigned)
	if ending == "time" && rules.Minutes > 0 {
		state = state.TimeUp()
	}
	mayWin := func(seat string) bool { return slices.Contains(rules.Seats, seat) && !slices.Contains(resigned, seat) }
	winners, over := state.Winners()
	actual := Unfinished
	switch {
	case over && len(winners) == 0, !over && ending == "agreed":
		actual = Draw
	case over:
		actual = strings.Join(bestSide(append([][]string{winners}, state.Sides()...), mayWin), "+")
	case ending == "resigned" && len(resigned) > 0:
		if named := r.seats(TagResult); len(named) == 0 || len(bestSide([][]string{named}, mayWin)) < len(named) {
			return "", fmt.Errorf("the result %.40q must name seats that have not resigned", claimed)
		}
		return claimed, nil
	}
	if claimed != "" && !slices.Equal(r.seats(TagResult), slices.Sorted(strings.SplitSeq(actual, "+"))) {
		return "", fmt.Errorf("the result is given as %.40q, but the moves give %q", claimed, actual)
	}
	return cmp.Or(actual, Draw), nil
}

// bestSide returns the seats that may win of the first side that has any.
func bestSide(sides [][]string, mayWin func(string) bool) []string {
	for _, side := range sides {
		if side = slices.DeleteFunc(slices.Clone(side), func(seat string) bool { return !mayWin(seat) }); len(side) > 0 {
			return side
		}
	}
	return nil
}

func (r Record) checkDice(rolls []thrown, finished bool) (*DiceReport, error) {
	report := &DiceReport{Rolls: len(rolls), Hash: r.word(TagDiceHash)}
	for i, t := range rolls {
		if t.played {
			continue
		}
		report.Unplayed++
		if i < len(rolls)-1 && r.word(TagRethrown) != "yes" {
			return nil, fmt.Errorf("line %d: a roll is skipped, but the record is not marked %s", t.line, TagRethrown)
		}
	}
	report.Seeds = strings.FieldsFunc(r.Get(TagDiceSeeds), func(r rune) bool { return r == ',' || r == ' ' })
	if len(report.Seeds) > maxSeeds || len(r.Get(TagDiceSeeds)) > maxSeeds*maxSeedText {
		return nil, fmt.Errorf("a record has at most %d seeds, each of usual length", maxSeeds)
	}
	secret := r.word(TagDiceSecret)
	switch {
	case secret == "" && report.Hash != "" && (finished || r.has(TagEnding)):
		return nil, fmt.Errorf("the match is over, but the record has no %s", TagDiceSecret)
	case secret == "":
		return report, nil
	case len(secret) > maxSeedText || dice.Hash(secret) != report.Hash:
		return nil, fmt.Errorf("the %s does not have the %s that was published", TagDiceSecret, TagDiceHash)
	}
	for i, t := range rolls {
		if due := dice.Roll(secret, report.Seeds, i+1); t.roll != due {
			return nil, fmt.Errorf("line %d: roll %d is a %d, but the secret and the seeds give a %d", t.line, i+1, t.roll, due)
		}
	}
	report.Proved = true
	return report, nil
}

// Every roll hashes the secret and the seeds, so these bound the work.
const maxSeeds, maxSeedText = 100, 128
