package footballgame

// Aids implements game.Aided: every kick is marked, a few are, or a kick is aimed leg by leg.
func (Game) Aids() []string { return []string{"all", "few", "aim"} }
