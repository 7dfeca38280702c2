package board

// Perft counts the legal sequences of depth turns. A goal ends a sequence.
func (b *Board) Perft(s State, depth int) uint64 {
	if _, goal := b.Conceder(&s); goal || depth <= 0 {
		return 1
	}
	var count uint64
	for choice := range b.Choices(s) {
		if depth == 1 {
			count += uint64(choice.Len())
			continue
		}
		for turn := range choice.Turns() {
			count += b.Perft(s.After(turn), depth-1)
		}
	}
	if count == 0 {
		return b.Perft(s.After(Turn{}), depth-1)
	}
	return count
}
