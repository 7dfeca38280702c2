package table

import (
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

func (s *scene) verified() match.Report {
	s.Helper()
	read, err := record.Parse(strings.NewReader(s.record().String()))
	s.must(err)
	report, err := match.Verify(read)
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
		request match.Request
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
				s.want("the status", view.Status, match.StatusOver)
				s.want("the result", report.Result, view.Result.Tag())
				if view.Dice != nil {
					s.want("the rolls proved", []any{report.Dice.Proved, report.Dice.Rolls}, []any{true, view.Dice.Rolls})
				}
			})
		})
	}
}

func TestAMatchFromAPositionKeepsItInItsRecord(t *testing.T) {
	inScene(t, func(s *scene) {
		r := football("goals=3", "home=me away=me")
		r.Position, r.Score = homeScoresWithE11, map[string]int{"home": 2, "away": 1}
		s.create(r)
		s.do(ada, "move :e11")
		s.wantResult("played", "home")
		report, err := match.Verify(s.record())
		s.must(err)
		s.want("the record's result", report.Result, "home")

		r.Score["home"] = 3
		_, err = s.hall.Create(s.Context(), ada, r)
		s.wantRefusal(err, "bad-options")
	})
}
