package pairing

import "slices"

const none = -1

// matching keeps a largest set of disjoint edges while pairs are taken out of its graph.
// It is Edmonds' algorithm.
type matching struct {
	edge  func(a, b int) bool
	mate  []int
	taken []bool
}

// newMatching matches the last vertex if it has any edge.
func newMatching(n int, edge func(a, b int) bool) *matching {
	m := &matching{edge: edge, mate: slices.Repeat([]int{none}, n), taken: make([]bool, n)}
	for v := n - 1; v >= 0; v-- {
		if m.mate[v] == none {
			m.augment(v)
		}
	}
	return m
}

func (m *matching) neighbours(a int) (found []int) {
	for b, taken := range m.taken {
		if b != a && !taken && m.edge(a, b) {
			found = append(found, b)
		}
	}
	return found
}

// take removes a with the first of its neighbours that is its mate in some largest matching.
// There always is one: its present mate, or any if it has none.
func (m *matching) take(a int, neighbours []int) int {
	return neighbours[slices.IndexFunc(neighbours, func(b int) bool { return m.tryTake(a, b) })]
}

func (m *matching) tryTake(a, b int) bool {
	x, y := m.mate[a], m.mate[b]
	m.taken[a], m.taken[b] = true, true
	if x == b {
		return true
	}
	for _, single := range []int{x, y} {
		if single != none {
			m.mate[single] = none
		}
	}
	if x == none || y == none || m.augment(x) || m.augment(y) {
		return true
	}
	m.taken[a], m.taken[b], m.mate[x], m.mate[y] = false, false, a, b
	return false
}

// augment matches root, if it can do so and leave every matched vertex matched.
func (m *matching) augment(root int) bool {
	for _, v := range m.neighbours(root) {
		if m.mate[v] == none {
			m.mate[root], m.mate[v] = v, root
			return true
		}
	}
	n := len(m.mate)
	t := tree{mate: m.mate, parent: slices.Repeat([]int{none}, n), base: upTo(n), outer: make([]bool, n)}
	t.reach(root)
	for i := 0; i < len(t.queue); i++ {
		from := t.queue[i]
		for _, to := range m.neighbours(from) {
			switch {
			case t.base[from] == t.base[to], m.mate[from] == to:
			case t.outer[to]:
				t.contract(from, to)
			case t.parent[to] == none:
				t.parent[to] = from
				if m.mate[to] == none {
					t.flip(to)
					return true
				}
				t.reach(m.mate[to])
			}
		}
	}
	return false
}

// tree is a search along edges that are by turns outside and inside the matching.
type tree struct {
	mate, parent []int
	// base stands for the odd cycle that a vertex has been contracted into.
	base []int
	// outer vertices are an even number of edges from the root, and wait in the queue.
	outer []bool
	queue []int
}

func (t *tree) reach(v int) {
	if !t.outer[v] {
		t.outer[v], t.queue = true, append(t.queue, v)
	}
}

// flip exchanges the matched and the unmatched edges on the path from v to the root.
func (t *tree) flip(v int) {
	for v != none {
		parent := t.parent[v]
		next := t.mate[parent]
		t.mate[v], t.mate[parent] = parent, v
		v = next
	}
}

// contract makes one vertex of the cycle that the edge from a to b closes.
func (t *tree) contract(a, b int) {
	top := t.commonAncestor(a, b)
	inCycle := make([]bool, len(t.base))
	for _, ends := range [][2]int{{a, b}, {b, a}} {
		for v, across := ends[0], ends[1]; t.base[v] != top; v = t.parent[across] {
			inCycle[t.base[v]], inCycle[t.base[t.mate[v]]] = true, true
			t.parent[v], across = across, t.mate[v]
		}
	}
	for v, base := range t.base {
		if inCycle[base] {
			t.base[v] = top
			t.reach(v)
		}
	}
}

func (t *tree) commonAncestor(a, b int) int {
	above := make([]bool, len(t.base))
	for a = t.base[a]; t.mate[a] != none; a = t.base[t.parent[t.mate[a]]] {
		above[a] = true
	}
	above[a] = true
	for b = t.base[b]; !above[b]; {
		b = t.base[t.parent[t.mate[b]]]
	}
	return b
}
