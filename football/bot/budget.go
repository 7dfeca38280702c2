package bot

import "context"

// A budget ends one thread's search, by its nodes or with its context.
type budget struct {
	ctx          context.Context
	nodes, limit int
	spent        bool
}

// spend counts a node, and reports whether the search must stop.
func (b *budget) spend() bool {
	const betweenLooks = 64
	b.nodes++
	if b.nodes >= b.limit || b.nodes%betweenLooks == 0 && b.ctx.Err() != nil {
		b.spent = true
	}
	return b.spent
}
