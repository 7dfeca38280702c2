package table

// Stall stops all clocks, bots and deadlines while the log refuses changes for a cause such as a full
// disk. The cause nil lets them go on. Matches can be read meanwhile. It does not block.
func (h *Hall) Stall(cause error) {
	if h.ctx.Err() != nil {
		return
	}
	h.stalled.Store(cause != nil)
	if cause != nil {
		h.logger.Error("matches wait until the database takes changes", "error", cause)
	} else {
		h.logger.Info("the database takes changes again")
	}
	h.deadlines.wakeSweeper()
	select {
	case h.stallChanged <- struct{}{}:
	default:
	}
}

// noticeStall gives back the time since the last event, as a restart does, since a player has yet to find out that play goes on.
func (t *Table) noticeStall() {
	defer t.lock()()
	t.stopwatch.set(0)
	t.presence.resetAbsences()
	t.presence.wakeWatchers()
}
