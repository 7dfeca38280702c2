package match

import (
	"fmt"
	"strings"

	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/record"
)

// Report is what Verify found in a record that it could not fault.
type Report struct {
	Game   string `json:"game"`
	Moves  int    `json:"moves"`
	Result string `json:"result"`
	// TimedOut has the seats that lost on time.
	TimedOut []string `json:"timed_out,omitempty"`
	// Entered is set if a tournament's organiser gave the result, which the moves then need not bear out.
	Entered bool `json:"entered,omitempty"`
	// Dice is nil in a game without them.
	Dice *DiceReport `json:"dice,omitempty"`
}

// DiceReport says how far a record's rolls could be checked.
type DiceReport struct {
	Rolls int `json:"rolls"`
	// Unplayed counts the rolls that were withdrawn, or still wait for their move.
	Unplayed int `json:"unplayed"`
	// Proved is false if the record has no secret.
	Proved bool `json:"proved"`
	// Real is set if people threw a die and entered it.
	Real  bool     `json:"real,omitempty"`
	Hash  string   `json:"hash,omitempty"`
	Seeds []string `json:"seeds,omitempty"`
}

type thrown struct {
	roll, line int
	played     bool
}

// Verify replays a record, and checks its moves, its result and its rolls.
func Verify(r record.Record) (Report, error) {
	l, err := FromRecord(r)
	if err == nil {
		err = l.CheckResult(r)
	}
	if err == nil {
		err = l.checkPlaces(r)
	}
	if err != nil {
		return Report{}, err
	}
	report := Report{Game: l.Setup.Game, Moves: len(l.Line), Result: l.Result.Tag()}
	report.TimedOut = l.Seats.names(func(s Seat) bool { return s.TimedOut })
	report.Entered = l.Result != nil && l.Result.Reason == ByEntry
	if l.Game.Info().Dice {
		report.Dice, err = checkDice(r, writtenRolls(r.Steps, l.Line), l.Result != nil)
	}
	return report, err
}

func writtenRolls(steps []record.Step, moves []PlayedMove) (rolls []thrown) {
	for _, step := range steps {
		roll := step.Unplayed
		if step.Move != "" {
			if len(moves) == 0 {
				break // A closing result.
			}
			roll, moves = moves[0].Roll, moves[1:]
		}
		if roll != 0 {
			rolls = append(rolls, thrown{roll, step.Line, step.Move != ""})
		}
	}
	return rolls
}

func checkDice(r record.Record, rolls []thrown, finished bool) (*DiceReport, error) {
	report := &DiceReport{Rolls: len(rolls), Hash: r.Word(record.TagDiceHash), Real: r.Word(record.TagDice) == record.RealDice}
	for i, t := range rolls {
		if t.played {
			continue
		}
		report.Unplayed++
		if i < len(rolls)-1 && r.Word(record.TagRethrown) != "yes" {
			return nil, fault.OnLine(t.line, fault.Named("skipped-roll", fmt.Errorf("a roll is skipped, but the record is not marked %s", record.TagRethrown)))
		}
	}
	report.Seeds = strings.FieldsFunc(r.Get(record.TagDiceSeeds), func(r rune) bool { return r == ',' || r == ' ' })
	if len(report.Seeds) > maxSeeds || len(r.Get(record.TagDiceSeeds)) > maxSeeds*maxSeedText {
		return nil, fault.Named("seeds", fmt.Errorf("a record has at most %d seeds, each of usual length", maxSeeds), "most", maxSeeds)
	}
	secret := r.Word(record.TagDiceSecret)
	switch {
	case secret == "" && report.Hash != "" && (finished || r.Has(record.TagEnding)):
		return nil, fault.Named("no-secret", fmt.Errorf("the match is over, but the record has no %s", record.TagDiceSecret))
	case secret == "":
		return report, nil
	case len(secret) > maxSeedText || dice.Hash(secret) != report.Hash:
		err := fmt.Errorf("the %s does not have the %s that was published", record.TagDiceSecret, record.TagDiceHash)
		return nil, r.Blame(record.TagDiceSecret, fault.Named("wrong-secret", err))
	}
	for i, t := range rolls {
		if due := dice.Roll(secret, report.Seeds, i+1); t.roll != due {
			err := fmt.Errorf("roll %d is a %d, but the secret and the seeds give a %d", i+1, t.roll, due)
			return nil, fault.OnLine(t.line, fault.Named("wrong-roll", err, "number", i+1, "roll", t.roll, "due", due))
		}
	}
	report.Proved = true
	return report, nil
}

// Every roll hashes the secret and the seeds, so these bound the work.
const maxSeeds, maxSeedText = 100, 128
