package bot

import (
	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
)

// chancesDepth is the rolls that Chances looks ahead, for about 100 evaluations.
const chancesDepth = 2

// Chances returns each seat's chance of winning before the next roll, from 0
// to 1 and indexed by [aeroplane.Seat], if all play as well as the best level.
// Partners both have their team's chance, and an empty seat has none. Once
// there is a winner its chance is 1, even if the others play on for places.
func Chances(m aeroplane.Match) (chances [4]float64) {
	winners := m.Winners()
	if places := m.Places(); winners == nil && len(places) > 0 {
		winners = places[:1]
	}
	for _, seat := range winners {
		chances[seat] = 1
	}
	if winners == nil {
		p := m.Position()
		for seat, chance := range search.New(p.Options()).Value(p, chancesDepth) {
			chances[seat] = min(float64(chance), 1)
		}
	}
	return chances
}
