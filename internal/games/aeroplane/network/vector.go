package network

// The inner loops, in portable form. They round and add in the order that the
// AVX2 ones do, so that both give the same bits. The conversions to float32
// keep a compiler from fusing a product with a sum.

// lanes is the number of floats in a vector register.
const lanes = 8

// firstRow is one row of a table whose rows are as long as the first layer.
type firstRow = [firstUnits]float32

// term is a row of such a table, and a factor for it.
type term struct {
	row   uint32
	scale float32
}

// gatherPortable sets sum to the sum of the terms, raised to floor where it is less.
func gatherPortable(sum *firstRow, table []float32, terms []term, floor float32) {
	// Sixteen sums at a time stay in registers. In WebAssembly, each turn of a loop costs several additions.
	const width = 2 * lanes
	for i := 0; i < firstUnits; i += width {
		var s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, sa, sb, sc, sd, se, sf float32
		for _, t := range terms {
			r, k := (*[width]float32)(table[int(t.row)*firstUnits+i:]), t.scale
			s0, s1, s2, s3 = s0+float32(r[0]*k), s1+float32(r[1]*k), s2+float32(r[2]*k), s3+float32(r[3]*k)
			s4, s5, s6, s7 = s4+float32(r[4]*k), s5+float32(r[5]*k), s6+float32(r[6]*k), s7+float32(r[7]*k)
			s8, s9, sa, sb = s8+float32(r[8]*k), s9+float32(r[9]*k), sa+float32(r[10]*k), sb+float32(r[11]*k)
			sc, sd, se, sf = sc+float32(r[12]*k), sd+float32(r[13]*k), se+float32(r[14]*k), sf+float32(r[15]*k)
		}
		*(*[width]float32)(sum[i:]) = [width]float32{s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, sa, sb, sc, sd, se, sf}
	}
	for i := range sum {
		sum[i] = atLeast(sum[i], floor)
	}
}

// scatterPortable adds x to each term's row, multiplied by the term's factor.
func scatterPortable(table []float32, terms []term, x *firstRow) {
	for _, t := range terms {
		row := (*firstRow)(table[t.row*firstUnits:])
		for i := range x {
			row[i] += float32(x[i] * t.scale)
		}
	}
}

// layerPortable sets out to matrix times x, plus bias, raised to floor where it
// is less. The lengths of out and x are multiples of lanes.
func layerPortable(out, matrix, x, bias []float32, floor float32) {
	for j := range out {
		row := matrix[j*len(x):][:len(x)]
		var s0, s1, s2, s3, s4, s5, s6, s7 float32
		for i := 0; i+lanes <= len(x); i += lanes {
			a, b := (*[lanes]float32)(row[i:]), (*[lanes]float32)(x[i:])
			s0, s1, s2, s3 = s0+float32(a[0]*b[0]), s1+float32(a[1]*b[1]), s2+float32(a[2]*b[2]), s3+float32(a[3]*b[3])
			s4, s5, s6, s7 = s4+float32(a[4]*b[4]), s5+float32(a[5]*b[5]), s6+float32(a[6]*b[6]), s7+float32(a[7]*b[7])
		}
		out[j] = atLeast(((s0+s1)+(s2+s3))+((s4+s5)+(s6+s7))+bias[j], floor)
	}
}

// atLeast is max without its handling of NaN, which in WebAssembly is a call.
func atLeast(x, floor float32) float32 {
	if x > floor {
		return x
	}
	return floor
}
