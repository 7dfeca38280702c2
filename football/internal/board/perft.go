package board

// Perft counts the legal sequences of depth turns. No turn follows a goal.
func (b *Board) Perft(s State, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	if _, goal := b.Conceder(&s); goal {
		return 0
	}
	var count uint64
	for choice := range b.Choices(s) {
		ends := choice.Ends()
		if depth == 1 {
			count += uint64(ends.Len())
			continue
		}
		for kick := range ends.All() {
			count += b.Perft(s.After(choice.Turn(kick)), depth-1)
		}
	}
	return count
}
