package match

import (
	"maps"
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/game"
)

// aids checks the aids that are asked for. It leaves out the game's default, so that equal matches have equal set-ups.
func (r Request) aids(g game.Game) (aids map[string]string, err error) {
	if len(r.Aids) == 0 {
		return nil, nil
	}
	aided, ok := g.(game.Aided)
	if !ok {
		return nil, invalid("bad-options", "%s has no aids to choose from", g.Info().Name)
	}
	known := aided.Aids()
	for _, seat := range slices.Sorted(maps.Keys(r.Aids)) {
		_, plays := r.Players[seat]
		switch name := r.Aids[seat]; {
		case !plays:
			return nil, invalid("bad-players", "aids has %.20q, and players has not", seat)
		case !slices.Contains(known, name):
			return nil, invalid("bad-options", "a seat's aids are one of %s, not %.20q", strings.Join(known, ", "), name)
		case name == known[0]:
		case aids == nil:
			aids = map[string]string{seat: name}
		default:
			aids[seat] = name
		}
	}
	return aids, nil
}
