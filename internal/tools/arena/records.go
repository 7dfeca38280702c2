package arena

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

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

func (m *playthrough) save() error {
	if m.config.Records == "" {
		return nil
	}
	digits := len(strconv.Itoa(m.Matches()))
	name := fmt.Sprintf("%s-%0*d.txt", m.config.Game.Info().Name, digits, m.index+1)
	return os.WriteFile(filepath.Join(m.config.Records, name), []byte(m.record().String()), 0o666)
}

// record has no date, so that the same seed gives the same file.
func (m *playthrough) record() record.Record {
	labels := match.Labels{Secret: m.secret}
	if m.forfeit != nil {
		labels.Forfeit = m.forfeit.Cause
	}
	return m.referee().Record(m.local.Events, labels)
}
