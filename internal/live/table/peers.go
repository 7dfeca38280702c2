package table

import "context"

// Peers is the other servers that use a hall's log: Alone or Shared.
type Peers interface {
	// run tells the hall what happens elsewhere, until ctx ends.
	run(ctx context.Context, h *Hall)
	// leave says goodbye, after run.
	leave()
	// unavailable reports whether the log cannot be reached.
	unavailable() bool
	replica(t *Table) replica
}

// replica keeps one table in step with the other servers' tables for the same match. It needs the table's lock.
type replica interface {
	// refresh reads what other servers have done.
	refresh(ctx context.Context) error
	// invalidate says that the log may have more than the table knows.
	invalidate()
	// prepare fails unless the table knows enough to do what is due.
	prepare() error
	// publish tells the others what this server knows and the log does not. Retract withdraws that.
	publish()
	retract()
	// suspended reports whether the match stands still for want of its log.
	suspended() bool
	// playsBots is true at one server for each match.
	playsBots() bool
}

// Alone is the Peers of a server that has its log to itself.
func Alone() Peers { return alone{} }

type alone struct{ table *Table }

func (alone) run(context.Context, *Hall)    {}
func (alone) leave()                        {}
func (alone) unavailable() bool             { return false }
func (alone) replica(t *Table) replica      { return alone{t} }
func (alone) refresh(context.Context) error { return nil }
func (alone) prepare() error                { return nil }
func (alone) publish()                      {}
func (alone) retract()                      {}
func (alone) suspended() bool               { return false }
func (alone) playsBots() bool               { return true }

// invalidate drops an error, which shows again when the table is next used.
func (a alone) invalidate() { _ = a.table.catchUp(a.table.hall.ctx) }
