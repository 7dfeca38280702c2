package game

// Worded is an error that has a message in web/locales, so that it can be said in the reader's language.
type Worded struct {
	Err     error
	Message string
	Values  map[string]any
}

func (w *Worded) Error() string { return w.Err.Error() }
func (w *Worded) Unwrap() error { return w.Err }
