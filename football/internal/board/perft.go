package board

// Perft counts the legal sequences of depth turns. No turn follows a goal.
func (b *Board) Perft(s State, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	if _, goal := b.Conceder(&s); goal {
		return 0
	}
	if b.Stuck(s) {
		return b.Perft(s.After(Turn{}), depth-1)
	}
	var count uint64
	for choice := range b.Choices(s) {
		if depth == 1 {
			count += uint64(choice.Len())
			continue
		}
		if choice.MayEnd {
			count += b.Perft(s.After(choice.Turn(None)), depth-1)
		}
		for kick := range choice.Kicks.All() {
			count += b.Perft(s.After(choice.Turn(kick)), depth-1)
		}
	}
	return count
}
