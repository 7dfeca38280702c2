package club

import (
	"math"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
)

const searchTurnSeconds = 120

// SearchRequest asks for any opponent.
type SearchRequest struct {
	Game    string `json:"game" example:"aeroplane"`
	Name    string `json:"name,omitempty"`
	Picture string `json:"picture,omitempty"`
	Bot     bool   `json:"bot,omitempty" doc:"Seat the nearest bot if the caller is still waiting."`
}

// SearchTerms are those of every match that a search leads to. It is rated and played at one sitting, and a lot says who starts.
type SearchTerms struct {
	Game string `json:"game"`
	game.Rules
	TurnSeconds int `json:"turn_seconds"`
}

// Terms lists each game's.
func (Matchmaker) Terms() ([]SearchTerms, error) {
	var all []SearchTerms
	for _, g := range games.All() {
		setup := g.Info().Duel
		setup.Lot = game.FirstLot
		rules, _, err := g.Start(setup)
		if err != nil {
			return nil, err
		}
		all = append(all, SearchTerms{g.Info().Name, rules, searchTurnSeconds})
	}
	return all, nil
}

// table returns the table at which a seeker would wait. It refuses a bad request before anything has changed.
func (r SearchRequest) table() (match.Request, error) {
	g, err := match.FindGame(r.Game)
	if err != nil {
		return match.Request{}, err
	}
	info := g.Info()
	own, other := info.Duel.Seats[0], info.Duel.Seats[1]
	wanted := match.Request{
		Game: info.Name, Options: info.Duel.Options, Players: map[string]string{own: "me", other: "open"},
		Names: map[string]string{own: r.Name}, Pictures: map[string]string{own: r.Picture},
		Pace: match.PaceNow, Rated: true, TurnSeconds: searchTurnSeconds, AwaitSeeds: true, Public: true, Search: true,
	}
	_, err = wanted.Create("", game.FirstLot, time.Now())
	return wanted, err
}

// nearestBot returns a level.
func nearestBot(name string, strength float64) int {
	g, _ := games.Find(name) // The request has been checked.
	anchors, nearest := g.BotRatings(), 0
	for i, anchor := range anchors {
		if math.Abs(anchor-strength) < math.Abs(anchors[nearest]-strength) {
			nearest = i
		}
	}
	return nearest + 1
}
