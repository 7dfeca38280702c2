//go:build !amd64 || purego

package network

// HasVectorPath reports whether this processor runs the inner loops in AVX2.
func HasVectorPath() bool { return false }

func (*Network) gather(sum *firstRow, table []float32, terms []term, floor float32) {
	gatherPortable(sum, table, terms, floor)
}

func (*Network) scatter(table []float32, terms []term, x *firstRow) { scatterPortable(table, terms, x) }

func (*Network) layer(out, matrix, x, bias []float32, floor float32) {
	layerPortable(out, matrix, x, bias, floor)
}
