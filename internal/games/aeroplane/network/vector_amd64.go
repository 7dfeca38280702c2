//go:build !purego

package network

import "golang.org/x/sys/cpu"

// HasVectorPath reports whether this processor runs the inner loops in AVX2.
func HasVectorPath() bool { return cpu.X86.HasAVX2 }

func (n *Network) gather(sum *firstRow, table []float32, terms []term, floor float32) {
	if n.vector {
		gatherAVX2(sum, table, terms, floor)
	} else {
		gatherPortable(sum, table, terms, floor)
	}
}

func (n *Network) scatter(table []float32, terms []term, x *firstRow) {
	if n.vector {
		scatterAVX2(table, terms, x)
	} else {
		scatterPortable(table, terms, x)
	}
}

func (n *Network) layer(out, matrix, x, bias []float32, floor float32) {
	if n.vector {
		layerAVX2(out, matrix, x, bias, floor)
	} else {
		layerPortable(out, matrix, x, bias, floor)
	}
}

//go:noescape
func gatherAVX2(sum *firstRow, table []float32, terms []term, floor float32)

//go:noescape
func scatterAVX2(table []float32, terms []term, x *firstRow)

//go:noescape
func layerAVX2(out, matrix, x, bias []float32, floor float32)
