package table

import (
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/record"
)

func (s *scene) verified() record.Report {
	s.Helper()
	read, err := record.Parse(strings.NewReader(s.record().String()))
	s.must(err)
	report, err := read.Verify()
	s.must(err)
	return report
}

func TestTheRecordOfAnyEndingVerifies(t *testing.T) {
	playOut := func(s *scene) {
		for s.view().Result == nil {
			s.step(ada)
		}
	}
	for name, c := range map[string]struct {
		request Request
		end     func(*scene)
	}{
		"by goals":    {football("goals=1", "home=me away=me"), playOut},
		"by turns":    {football("turns=3", "home=me away=me"), playOut},
		"by time":     {football("minutes=1", "home=me away=me"), func(s *scene) { s.pass(time.Minute) }},
		"in teams":    {aeroplane("planes=1,teams=on", "blue=me yellow=me green=me red=me"), playOut},
		"for places":  {aeroplane("planes=1,places=on", "blue=me yellow=me red=me"), playOut},
		"resigned":    {aeroplane("", "blue=me green=me"), func(s *scene) { s.do(ada, "resign") }},
		"agreed":      {aeroplane("", "blue=me green=me"), func(s *scene) { s.do(ada, "draw") }},
		"abandoned":   {aeroplane("", "blue=me green=me"), func(s *scene) { s.do(ada, "abandon") }},
		"taking back": {aeroplane("planes=1,takeoff=246", "blue=me green=me"), func(s *scene) { s.do(ada, "takeback", "takeback"); playOut(s) }},
	} {
		t.Run(name, func(t *testing.T) {
			inScene(t, func(s *scene) {
				c.request.Names = map[string]string{"blue": `"Ada" \ ] {x}`}
				if c.request.Game == "football" {
					c.request.Names = nil
				}
				s.create(c.request)
				for range map[string]int{"football": 3, "aeroplane": 15}[c.request.Game] {
					s.step(ada)
				}
				s.want("the result so far", s.verified().Result, record.Unfinished)

				c.end(s)
				view, report := s.view(), s.verified()
				s.want("the status", view.Status, StatusOver)
				s.want("the result", report.Result, view.Result.text())
				if view.Dice != nil {
					s.want("the rolls proved", []any{report.Dice.Proved, report.Dice.Rolls}, []any{true, view.Dice.Rolls})
				}
			})
		})
	}
}
