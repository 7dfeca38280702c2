package server

import (
	"context"
	"fmt"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/outside"
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/ui/words"
)

const botsPath = "/api/v1/bots"

func (s *server) addOutsideBotRoutes(api huma.API) {
	route(s, api, "GET "+botsPath, "listBots", "The outside bots that are connected", s.listBots)
	route(s, api, "POST "+botsPath, "connectBot", "List the caller as an outside bot, for 30 s", s.connectBot)
	route(s, api, "DELETE "+botsPath, "disconnectBot", "Take the caller off the list of outside bots", s.disconnectBot)
}

var builtInNames = sync.OnceValue(func() (names []string) {
	for _, language := range words.Languages() {
		messages, _ := words.For(language) // It knows the languages that it lists.
		for _, name := range games.Names() {
			for level := 1; level <= game.MaxLevel; level++ {
				names = append(names, messages.Text(fmt.Sprintf("bot.%s.%d", name, level)))
			}
		}
	}
	return names
})

func (s *server) outsideBots() outside.Registry {
	return outside.Registry{Store: s.Store, MaxConnected: s.Limits.OutsideBots, MaxMatches: s.Limits.BotMatches}
}

func (s *server) listBots(ctx context.Context, _ *struct{}) (*reply[[]outside.ConnectedBot], error) {
	all, err := s.outsideBots().List(ctx)
	return &reply[[]outside.ConnectedBot]{all}, err
}

// BotAnnouncement is what an outside bot says of itself.
type BotAnnouncement struct {
	Name  string   `json:"name" doc:"2 to 20 letters from A to Z, digits, - or _."`
	Games []string `json:"games,omitempty" doc:"Those that it plays, if not all."`
	Key   string   `json:"key,omitempty" doc:"The site's key for bots, if it has one."`
}

func (s *server) connectBot(ctx context.Context, in *struct{ Body BotAnnouncement }) (*struct{}, error) {
	if err := s.admitBot(ctx, in.Body.Key); err != nil {
		return nil, err
	}
	person, err := s.knownPerson(ctx)
	if err != nil {
		return nil, err
	}
	registry := s.outsideBots()
	registry.Reserved, registry.Refused = builtInNames(), s.RefusedBots
	return nil, registry.Connect(ctx, person.Own, in.Body.Name, in.Body.Games)
}

func (s *server) admitBot(ctx context.Context, key string) error {
	if !s.OutsideBots {
		return newProblem(http.StatusForbidden, "no-outside-bots", "this site takes no outside bots; its host can allow them with --outside-bots")
	}
	if limited := s.quotas.announcements.take(callerOf(ctx).address); limited != nil {
		return limited
	}
	if s.BotKey == "" {
		return s.checkPassword(ctx)
	}
	return s.quotas.guesses.guess(callerOf(ctx).address, sameSecret(key, s.BotKey), errWrongKey)
}

var errWrongKey = newProblem(http.StatusForbidden, "wrong-key", "this site takes only the bots that give its key; ask its host")

func (s *server) disconnectBot(ctx context.Context, _ *struct{}) (*struct{}, error) {
	person, err := s.knownPerson(ctx)
	if err != nil {
		return nil, err
	}
	return nil, s.Store.DisconnectBot(ctx, person.Own)
}

// findBotEntrant looks up the bot that an action adds to a tournament.
func (s *server) findBotEntrant(ctx context.Context, id string, a *tournament.Action) error {
	t, err := s.Tournaments.Get(ctx, id)
	if err != nil {
		return s.countGuess(ctx, err)
	}
	bot, err := s.outsideBots().Find(ctx, a.Bot, t.Request.Game)
	a.Bot, a.BotPlayer = bot.Name, bot.Player
	return err
}
