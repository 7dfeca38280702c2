// Package games lists the games. Each has its private code in a folder below this one.
package games

import (
	"fmt"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

var games = []game.Game{footballgame.Game{}, aeroplanegame.Game{}}

// All lists the games.
func All() []game.Game { return games }

// Find returns the game of that name.
func Find(name string) (game.Game, error) {
	var names []string
	for _, g := range games {
		if strings.EqualFold(g.Info().Name, strings.TrimSpace(name)) {
			return g, nil
		}
		names = append(names, g.Info().Name)
	}
	return nil, fmt.Errorf("unknown game %.40q: the games are %s", name, strings.Join(names, " and "))
}
