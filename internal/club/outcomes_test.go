package club

import (
	"database/sql"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestAnOutcomeWithoutFactsIsCompletedFromItsLog(t *testing.T) {
	inScene(t, func(s *scene) {
		id := s.create(homeScoresWithE11, "bot:1")
		_, err := s.table(id).Act(s.Context(), ada, match.Action{Seq: 1, Action: match.Move, Move: ":e11"})
		check.NoError(s, err)
		outcome := func() (text string) {
			db, err := sql.Open("sqlite", s.path)
			check.NoError(s, err)
			defer db.Close()
			check.NoError(s, db.QueryRow(`SELECT outcome FROM matches`).Scan(&text))
			_, err = db.Exec(`UPDATE matches SET outcome = json_remove(outcome, '$.facts')`)
			check.NoError(s, err)
			return text
		}
		whole := outcome()
		incomplete, err := s.store.IncompleteOutcomes(s.Context())
		check.Equal(s, "to be completed", []any{incomplete, err}, []any{[]string{id}, nil})

		s.Close()
		s.open(0)
		incomplete, err = s.store.IncompleteOutcomes(s.Context())
		check.Equal(s, "left for the next start", []any{len(incomplete), err}, []any{0, nil})
		check.Equal(s, "the outcome", outcome(), whole)
	})
}
