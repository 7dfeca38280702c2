package game

// Aided is a Game whose board can show each seat more or less of what it could play.
type Aided interface {
	// Aids names the ways to show it. A seat that asks for none has the first.
	Aids() []string
}
