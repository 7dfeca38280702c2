// Package outside keeps the list of outside bots: their names, and which are connected.
package outside

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	// Lease is how long a bot counts as connected after it has announced itself.
	Lease = 30 * time.Second
	// keepName is how long a name stays with a bot that is not connected.
	keepName = 90 * 24 * time.Hour
	// activeFor is how long after its last event an unfinished match counts towards a bot's load.
	activeFor = 10 * time.Minute
)

// Bot is a program that has announced itself.
type Bot struct {
	match.OutsideBot
	// Likeness is the same for names that could be mistaken for each other.
	Likeness string
	Games    []string
	// Until is when it stops counting as connected.
	Until time.Time
}

// Store keeps the bots, and what is known of their matches.
type Store interface {
	// PutBot forgets the bots that left before a time, and then stores one, unless admit refuses it beside the others.
	// Those are the ones that are connected or have its likeness.
	PutBot(ctx context.Context, bot Bot, forgetBefore time.Time, admit func(others []Bot) error) error
	DisconnectBot(ctx context.Context, player string) error
	// ConnectedBots lists them by name.
	ConnectedBots(ctx context.Context) ([]Bot, error)
	// ActiveMatches counts a player's unfinished matches that have changed since a time.
	ActiveMatches(ctx context.Context, player string, since time.Time) (int, error)
	CountResults(ctx context.Context) error
	LastRating(ctx context.Context, player, game string) (rating.Point, error)
}

// Registry admits bots, and finds them for matches.
type Registry struct {
	Store Store
	// Reserved are the names of the built-in bots, and Refused those that the host has turned away.
	Reserved, Refused []string
	// MaxConnected counts bots, and MaxMatches one bot's active matches.
	MaxConnected, MaxMatches int
}

// Names have one alphabet, so that few characters look alike. The first is no digit, since bot:3 is a level.
var (
	nameForm   = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{1,19}$`)
	lookAlikes = strings.NewReplacer("_", "", "-", "", "0", "o", "1", "l", "i", "l", "5", "s", "m", "rn", "w", "vv")
)

func likeness(name string) string { return lookAlikes.Replace(strings.ToLower(name)) }

// NameIn returns the name in bot:NAME, as a new match's players have it.
func NameIn(who string) (name string, found bool) {
	kind, name, _ := strings.Cut(strings.TrimSpace(who), ":")
	return name, strings.EqualFold(kind, "bot") && nameForm.MatchString(name)
}

// Connect lists a player as a bot for the time of a Lease. With no games named, it plays all.
func (r Registry) Connect(ctx context.Context, player, name string, gameNames []string) error {
	now := time.Now()
	bot := Bot{OutsideBot: match.OutsideBot{Player: player, Name: name}, Likeness: likeness(name), Until: now.Add(Lease)}
	if !nameForm.MatchString(name) {
		return match.Refuse(match.Invalid, "bad-name", "a bot's name is a letter from A to Z, and then 1 to 19 such letters, digits, - or _, not %.40q", name)
	}
	alike := func(other string) bool { return likeness(other) == bot.Likeness }
	if slices.ContainsFunc(r.Refused, alike) {
		return match.Refuse(match.Forbidden, "bot-refused", "this site's host does not take the bot %s", name)
	}
	if i := slices.IndexFunc(r.Reserved, alike); i >= 0 {
		return errNameTaken(r.Reserved[i])
	}
	for _, name := range gameNames {
		g, err := match.FindGame(name)
		if err != nil {
			return err
		}
		bot.Games = append(bot.Games, g.Info().Name)
	}
	if len(gameNames) == 0 {
		bot.Games = games.Names()
	}
	bot.Games = slices.Compact(slices.Sorted(slices.Values(bot.Games)))
	return r.Store.PutBot(ctx, bot, now.Add(-keepName), func(others []Bot) error {
		if i := slices.IndexFunc(others, func(other Bot) bool { return other.Likeness == bot.Likeness }); i >= 0 {
			return errNameTaken(others[i].Name)
		}
		if len(others) >= r.MaxConnected {
			return match.Refuse(match.TooMany, "too-many-bots", "this site takes %d outside bots at once", r.MaxConnected)
		}
		return nil
	})
}

func errNameTaken(by string) error {
	return match.Refuse(match.Invalid, "name-taken", "another bot is called %s; choose a name that looks different", by)
}

// ConnectedBot is a bot as people see it.
type ConnectedBot struct {
	Name    string                   `json:"name"`
	Ratings map[string]rating.Rating `json:"ratings" doc:"By game, for those that it plays."`
}

// List returns the bots that are connected.
func (r Registry) List(ctx context.Context) ([]ConnectedBot, error) {
	bots, err := r.Store.ConnectedBots(ctx)
	if err == nil && len(bots) > 0 {
		err = r.Store.CountResults(ctx)
	}
	if err != nil {
		return nil, err
	}
	all := make([]ConnectedBot, len(bots))
	for i, bot := range bots {
		all[i] = ConnectedBot{bot.Name, map[string]rating.Rating{}}
		for _, game := range bot.Games {
			last, err := r.Store.LastRating(ctx, bot.Player, game)
			if err != nil {
				return nil, err
			}
			all[i].Ratings[game] = last.AsOf(time.Now())
		}
	}
	return all, nil
}

// Find returns the bot of that name, if it can take on a match of a game now.
func (r Registry) Find(ctx context.Context, name, game string) (match.OutsideBot, error) {
	return r.find(ctx, name, game, func(bot Bot) bool { return strings.EqualFold(bot.Name, name) })
}

func (r Registry) find(ctx context.Context, name, game string, wanted func(Bot) bool) (match.OutsideBot, error) {
	bots, err := r.Store.ConnectedBots(ctx)
	if err != nil {
		return match.OutsideBot{}, err
	}
	i := slices.IndexFunc(bots, func(bot Bot) bool { return wanted(bot) && slices.Contains(bot.Games, game) })
	if i < 0 {
		return match.OutsideBot{}, match.Refuse(match.Invalid, "bot-away", "no bot called %.40q is connected for this game", name)
	}
	active, err := r.Store.ActiveMatches(ctx, bots[i].Player, time.Now().Add(-activeFor))
	if err == nil && active >= r.MaxMatches {
		err = match.Refuse(match.TooMany, "bots-busy", "%s is playing %d matches; try again later", name, active)
	}
	return bots[i].OutsideBot, err
}

// Seat finds the bots that a request for a new match names.
func (r Registry) Seat(ctx context.Context, request *match.Request) error {
	request.OutsideBots = map[string]match.OutsideBot{}
	seated := map[string]bool{}
	for seat, who := range request.Players {
		name, named := NameIn(who)
		if !named {
			continue
		}
		g, err := match.FindGame(request.Game)
		if err != nil {
			return err
		}
		bot, err := r.Find(ctx, name, g.Info().Name)
		switch _, invited := request.Invite[seat]; {
		case err != nil:
			return err
		case invited:
			return match.Refuse(match.Invalid, "bad-players", "invite has %.20q, which is a bot's seat", seat)
		case request.RealDice:
			return match.Refuse(match.Invalid, "one-device", "a real die is for people at one device, and an outside bot is at another")
		case request.Rated && seated[bot.Player]:
			return match.Refuse(match.Invalid, "bad-players", "in a rated match an outside bot has one seat")
		}
		request.Players[seat], request.OutsideBots[seat], seated[bot.Player] = string(match.Open), bot, true
	}
	return nil
}

// CheckRematch refuses to begin again with a bot that has gone.
func (r Registry) CheckRematch(ctx context.Context, m *match.Match) error {
	for _, seat := range m.Seats {
		if !seat.Outside {
			continue
		}
		if _, err := r.find(ctx, seat.Name, m.Setup.Game, func(bot Bot) bool { return bot.Player == seat.Holder }); err != nil {
			return err
		}
	}
	return nil
}
