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

// Names lists their names.
func Names() (names []string) {
	for _, g := range games {
		names = append(names, g.Info().Name)
	}
	return names
}

// Find returns the game of that name.
func Find(name string) (game.Game, error) {
	for _, g := range games {
		if strings.EqualFold(g.Info().Name, strings.TrimSpace(name)) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("unknown game %.40q: the games are %s", name, strings.Join(Names(), " and "))
}
