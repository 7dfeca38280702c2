package network

// Twins gives, for each weight, the one that does the same job for the mover's
// place, if every layer is seen as four equal parts, one for each place. The
// board looks alike from all four, so training moves twins together and teaches
// each of them four times as much.
func Twins() []int32 {
	const firstPart, secondPart = firstUnits / seats, secondUnits / seats
	twins := make([]int32, 0, weightCount)
	// addRow adds weights whose twins are in the row at start, turned back by so many units.
	addRow := func(start, length, turn int) {
		for i := range length {
			twins = append(twins, int32(start+(i+length-turn)%length))
		}
	}
	for input := range commonInputs {
		for i := range firstUnits {
			twins = append(twins, int32(input*firstUnits+i%firstPart))
		}
	}
	for input := range seats * placeInputs {
		addRow((commonInputs+input%placeInputs)*firstUnits, firstUnits, input/placeInputs*firstPart)
	}
	start := len(twins)
	for unit := range secondUnits {
		addRow(start+unit%secondPart*firstUnits, firstUnits, unit/secondPart*firstPart)
	}
	start = len(twins)
	for range seats {
		addRow(start, secondPart, 0)
	}
	start = len(twins)
	for output := range outputs {
		addRow(start+output/seats*seats*secondUnits, secondUnits, output%seats*secondPart)
	}
	addRow(len(twins), outputs, 0)
	return twins
}
