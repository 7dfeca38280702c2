package browser

func (d *Device) AwaitCopy(id string) {
	d.T.Helper()
	d.Eventually(`probe.stored(%q).then((row) => row.onServer == "yes")`, id)
}
