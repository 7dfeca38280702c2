package aeroplane

import "math/bits"

// fourSteps packs four steps, a byte each from the lowest, as [Step.index] gives them.
type fourSteps uint32

const everyByte = 0x01010101

func packSteps(steps [4]Step) fourSteps {
	return fourSteps(0).with(0, steps[0]).with(1, steps[1]).with(2, steps[2]).with(3, steps[3])
}

func (f fourSteps) at(i int) Step { return Step(f>>(i&3*8)) + Base }

func (f fourSteps) with(i int, s Step) fourSteps {
	shift := i & 3 * 8
	return f&^(0xff<<shift) | fourSteps(s.index())<<shift
}

func (f fourSteps) unpack() [4]Step {
	return [4]Step{Step(f) + Base, Step(f>>8) + Base, Step(f>>16) + Base, Step(f>>24) + Base}
}

// fleet is one seat's planes, sorted so that equal positions compare equal.
// Slots without a plane hold Finish, where nothing moves or is captured.
type fleet = fourSteps

const allHome = fleet(Finish-Base) * everyByte

// slotOf returns the first slot with a plane on a step, or maxPlanes if there is none.
func (f fourSteps) slotOf(s Step) int {
	// Subtracting borrows from the top bit of the first byte that matches.
	differences := uint32(f) ^ uint32(s.index())*everyByte
	return bits.TrailingZeros32((differences-everyByte)&^differences&(0x80*everyByte)) / 8
}

func (f fourSteps) set() stepSet {
	return 1<<(f&63) | 1<<(f>>8&63) | 1<<(f>>16&63) | 1<<(f>>24&63)
}

// sorted is a sorting network, because every move needs it.
func (f fourSteps) sorted() fleet {
	a, b, c, d := f&0xff, f>>8&0xff, f>>16&0xff, f>>24
	a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
	a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
	return a | min(b, c)<<8 | max(b, c)<<16 | d<<24
}
