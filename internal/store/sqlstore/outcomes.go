package sqlstore

import "context"

// lacksFacts is not misled by a name, in which JSON escapes the quotes.
const lacksFacts = `status = 'over' AND outcome NOT LIKE '%"facts":{%'`

// IncompleteOutcomes implements club.OutcomeStore.
func (s *Store) IncompleteOutcomes(ctx context.Context) ([]string, error) {
	// It reads every match's row, and nobody is waiting.
	return scan(ctx, s.backend, only[string], `SELECT id FROM matches WHERE `+lacksFacts+` ORDER BY updated_at DESC`)
}

// CompleteOutcome implements club.OutcomeStore.
func (s *Store) CompleteOutcome(ctx context.Context, match, outcome string) error {
	_, err := s.change(ctx, `UPDATE matches SET outcome = $2 WHERE id = $1 AND `+lacksFacts, match, outcome)
	return err
}
