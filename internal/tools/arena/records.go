package arena

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/record"
)

// tagForfeit holds the cause. To a reader of records, a forfeit is a resignation.
const tagForfeit = "Forfeit"

// prepareRecords refuses a folder with an earlier run's records, which this run would mix with its own.
func (a *Arena) prepareRecords() error {
	if a.config.Records == "" {
		return nil
	}
	if err := os.MkdirAll(a.config.Records, 0o777); err != nil {
		return err
	}
	files, err := os.ReadDir(a.config.Records)
	for _, file := range files {
		if ours, _ := filepath.Match(a.config.Game.Info().Name+"-[0-9]*.txt", file.Name()); ours {
			return fmt.Errorf("%s already holds records, such as %s; choose another folder", a.config.Records, file.Name())
		}
	}
	return err
}

func (m *match) save() error {
	if m.config.Records == "" {
		return nil
	}
	digits := len(strconv.Itoa(m.Matches()))
	name := fmt.Sprintf("%s-%0*d.txt", m.config.Game.Info().Name, digits, m.index+1)
	return os.WriteFile(filepath.Join(m.config.Records, name), []byte(m.record().String()), 0o666)
}

// record has no date, so that the same seed gives the same file.
func (m *match) record() record.Record {
	r := record.Record{Steps: m.steps}
	r.Add(record.TagGame, m.config.Game.Info().Name)
	var resigned []string
	for _, seat := range m.rules.Seats {
		r.Add(record.SeatTag(seat), m.names[m.playerOf(seat)])
		if m.forfeit != nil && m.playerOf(seat) == m.offender {
			resigned = append(resigned, seat)
		}
	}
	r.Add(record.TagOptions, m.rules.Options)
	switch m.winner {
	case unfinished:
		r.Add(record.TagResult, record.Unfinished)
	case drawn:
		r.Add(record.TagResult, record.Draw)
	default:
		r.Add(record.TagResult, strings.Join(m.sides[m.winner], "+"))
	}
	if m.forfeit != nil {
		r.Add(record.TagEnding, "resigned")
		r.Add(record.TagResigned, strings.Join(resigned, "+"))
		r.Add(tagForfeit, m.forfeit.Cause)
	}
	if m.secret != "" {
		r.Add(record.TagDiceHash, dice.Hash(m.secret))
		r.Add(record.TagDiceSecret, m.secret)
	}
	r.Add(record.TagPitch, m.rules.Pitch)
	return r
}
