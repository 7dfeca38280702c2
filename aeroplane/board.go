package aeroplane

// board holds every seat's fleet, clockwise from the mover's, two to a word.
// Counting from the mover makes the rules the same for every seat, and two
// words are passed in registers where an array would be copied through memory.
type board struct{ near, far uint64 }

// The places at the board, as the mover sees them.
const (
	moverPlace = iota
	nextPlace
	oppositePlace
	previousPlace
)

func (b board) fleet(place int) fleet {
	word := b.near
	if place >= oppositePlace {
		word = b.far
	}
	return fleet(word >> (place & 1 * 32))
}

func (b board) with(place int, f fleet) board {
	change := uint64(b.fleet(place)^f) << (place & 1 * 32)
	if place >= oppositePlace {
		return board{b.near, b.far ^ change}
	}
	return board{b.near ^ change, b.far}
}

// turned returns the board as the next seat sees it.
func (b board) turned() board { return board{b.near>>32 | b.far<<32, b.far>>32 | b.near<<32} }
