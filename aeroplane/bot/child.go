package bot

import "github.com/playfield/playfield/aeroplane"

// childsLiking rates a move as a small child does, who sees no enemy: bring a
// plane home, else take off, else help the plane that is furthest behind, and
// jump if it can.
func childsLiking(m aeroplane.Move) float64 {
	if m.To() == aeroplane.Finish {
		return float64(aeroplane.Finish)
	}
	return float64(m.To())/100 - float64(m.From())
}
