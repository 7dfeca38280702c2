package browser

func (d *Device) Resign() {
	d.T.Helper()
	d.Use("resign")
	d.Press("confirm")
	d.See(".result")
}

// Onward taps a button of the result card, and waits for the match that it starts.
func (d *Device) Onward(selector string) {
	d.T.Helper()
	id := d.MatchID()
	d.Tap(".result " + selector)
	Await[bool](d, "!location.pathname.endsWith(%q)", id)
	d.See(".match[data-state=offer]")
}

// AwaitWholeHistory waits for the server's part of the history, whose arrival moves the rows.
func (d *Device) AwaitWholeHistory() {
	d.T.Helper()
	d.See(".history-parts:not(:has([data-partial])) [data-match]")
}
