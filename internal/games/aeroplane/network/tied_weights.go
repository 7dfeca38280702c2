package network

import "github.com/playfield/playfield/internal/games/aeroplane/spec"

// TiedWeights gives, for each weight, the one that does the same job for the mover's
// place, if every layer is seen as four equal parts, one for each place. The
// board looks alike from all four, so training updates tied weights together, which
// gives each four times the data.
func TiedWeights() []int32 {
	const firstPart, secondPart = firstUnits / spec.Seats, secondUnits / spec.Seats
	tied := make([]int32, 0, weightCount)
	// addRow adds weights that are tied to the row at start, turned back by so many units.
	addRow := func(start, length, turn int) {
		for i := range length {
			tied = append(tied, int32(start+(i+length-turn)%length))
		}
	}
	for input := range commonInputs {
		for i := range firstUnits {
			tied = append(tied, int32(input*firstUnits+i%firstPart))
		}
	}
	for input := range spec.Seats * placeInputs {
		addRow((commonInputs+input%placeInputs)*firstUnits, firstUnits, input/placeInputs*firstPart)
	}
	start := len(tied)
	for unit := range secondUnits {
		addRow(start+unit%secondPart*firstUnits, firstUnits, unit/secondPart*firstPart)
	}
	start = len(tied)
	for range spec.Seats {
		addRow(start, secondPart, 0)
	}
	start = len(tied)
	for output := range outputs {
		addRow(start+output/spec.Seats*spec.Seats*secondUnits, secondUnits, output%spec.Seats*secondPart)
	}
	addRow(len(tied), outputs, 0)
	return tied
}
