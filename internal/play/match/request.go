package match

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

// Request asks for a new match.
type Request struct {
	Game     string            `json:"game" example:"aeroplane"`
	Options  string            `json:"options,omitempty" example:"takeoff=6"`
	Players  map[string]string `json:"players" doc:"For each seat: me, open, bot:LEVEL, or bot:NAME for an outside bot."`
	Names    map[string]string `json:"names,omitempty" doc:"Names for the seats that are me."`
	Pictures map[string]string `json:"pictures,omitempty" doc:"Faces for the seats that are me, such as fox."`
	Aids     map[string]string `json:"aids,omitempty" doc:"In football, what the site shows each seat: all (the default), few or aim."`
	Pitch    string            `json:"pitch,omitempty" doc:"A pitch's drawing, in place of the pitch option."`
	game.Origin

	Profiles map[string]string `json:"profiles,omitempty" doc:"For seats that are me: the token of whoever gets the result in place of the caller, or an empty text for a guest."`
	// Owners has the players whom Profiles has proved.
	Owners map[string]string   `json:"-"`
	Invite map[string]PastSeat `json:"invite,omitempty" doc:"For seats that are open: whom to keep each for, by their seat in a match that you have played."`

	// OutsideBots has the bots that the site has found for seats that are open in Players.
	OutsideBots map[string]OutsideBot `json:"-"`

	Pace        Pace `json:"pace,omitempty" enum:"now,days" doc:"Over days, a seat is kept for a week for a player who is away."`
	Rated       bool `json:"rated,omitempty" doc:"No hints, take-backs, pauses or stand-ins, and a late turn loses. It needs pace and turn_seconds."`
	Help        bool `json:"help,omitempty" doc:"Allow hints and the danger switch between people."`
	TurnSeconds int  `json:"turn_seconds,omitempty" doc:"After this long, a bot plays a person's turn, or in a rated match the seat loses."`
	AwaitSeeds  bool `json:"await_seeds,omitempty" doc:"A bot holds the first roll for up to 10 s, until each person has added a seed."`
	RealDice    bool `json:"real_dice,omitempty" doc:"The people at one device throw a real die, for the bots too, and enter it."`
	Public      bool `json:"public,omitempty" doc:"List the table while it has open seats, if the site has such a list."`
	// Search marks the table of somebody who looks for any opponent.
	Search bool `json:"-"`
}

// FindGame is games.Find for a name in a request, and so fails with a refusal.
func FindGame(name string) (game.Game, error) {
	g, err := games.Find(name)
	if err != nil {
		return nil, invalid("unknown-game", "%v", err)
	}
	return g, nil
}

// Create returns a match's first event.
func Create(host string, setup Setup, start game.State, now time.Time) Event {
	e := Event{Type: Created, Setup: &setup, Standing: start.Standing(), Player: host, state: start}
	return Referee{Match: new(Match), Now: now}.stamp(e)
}

// withEvent adds to a new match's events, which all have the time of the first.
func withEvent(events []Event, e Event) []Event {
	e.Seq, e.At = len(events)+1, events[0].At
	return append(events, e)
}

// Create checks the request and returns the match's first event. Lot draws one of n, to decide who starts.
func (r Request) Create(host string, lot func(n int) int, now time.Time) (Event, error) {
	g, err := FindGame(r.Game)
	if err != nil {
		return Event{}, err
	}
	sitters, err := r.sitters(g.Info().Seats)
	if err == nil && r.RealDice {
		err = r.checkRealDice(g.Info(), sitters)
	}
	if err != nil {
		return Event{}, err
	}
	aids, err := r.aids(g)
	if err != nil {
		return Event{}, err
	}
	wanted := game.Setup{Options: r.Options, Seats: slices.Sorted(maps.Keys(sitters)), Pitch: r.Pitch, Lot: lot}
	rules, state, err := game.StartAt(g, wanted, r.Origin)
	if err != nil {
		return Event{}, invalid("bad-options", "%v", err)
	}
	if _, over := state.Winners(); over {
		return Event{}, invalid("bad-options", "the match would be over before it began")
	}
	setup := Setup{
		Game: g.Info().Name, Rules: rules, Sitters: sitters, Aids: aids,
		Pace: r.Pace, TurnSeconds: r.TurnSeconds, AwaitSeeds: r.AwaitSeeds, Public: r.Public, Search: r.Search,
		Help: r.Help, RealDice: r.RealDice, Arranged: r.Position != "",
	}
	if err = r.checkPace(rules); err == nil && r.Rated {
		err = r.rate(&setup)
	}
	if err != nil {
		return Event{}, err
	}
	return Create(host, setup, state, now), nil
}

// Has reports whether any seat is to have that kind of sitter.
func (r Request) Has(kind SitterKind) bool {
	for _, who := range r.Players {
		if sitter, _ := parseSitter(who, ""); sitter.Kind == kind {
			return true
		}
	}
	return false
}

func (r Request) sitters(seats []string) (_ map[string]Sitter, err error) {
	if len(r.Players) < 2 {
		return nil, invalid("bad-players", "players needs two or more of the seats %s", strings.Join(seats, ", "))
	}
	for seat := range r.Names {
		if _, ok := r.Players[seat]; !ok {
			return nil, invalid("bad-players", "names has %.20q, and players has not", seat)
		}
	}
	sitters := map[string]Sitter{}
	for seat, who := range r.Players {
		if !slices.Contains(seats, seat) {
			return nil, unknownSeat(seat, seats)
		}
		if sitters[seat], err = parseSitter(who, r.Names[seat]); err != nil {
			return nil, err
		}
	}
	for seat, picture := range r.Pictures {
		person, err := sitters[seat].withPicture(picture)
		if err != nil {
			return nil, err
		}
		if picture != "" {
			sitters[seat] = person
		}
	}
	return sitters, nil
}

func parseSitter(who, name string) (Sitter, error) {
	who = strings.ToLower(strings.TrimSpace(who))
	switch bot, isBot, err := ParseBot(who); {
	case isBot:
		return bot, err
	case who == "me":
		return NewPerson(name)
	case who == "open":
		return Sitter{Kind: Open}, nil
	}
	return Sitter{}, invalid("bad-players", "a player is me, open or bot:LEVEL, not %.20q", who)
}

// checkRealDice refuses a match in which there would be no die, or nobody to throw it and be seen to.
func (r Request) checkRealDice(info game.Info, sitters map[string]Sitter) error {
	kinds := map[SitterKind]bool{}
	for _, sitter := range sitters {
		kinds[sitter.Kind] = true
	}
	switch {
	case !info.Dice:
		return invalid("bad-options", "%s has no die, so real_dice does not apply", info.Name)
	case kinds[Open]:
		return errOneDevice
	case !kinds[Person]:
		return invalid("bad-players", "a real die needs a person to throw it")
	case r.TurnSeconds != 0:
		return invalid("bad-options", "turn_seconds cannot go with real_dice: a bot cannot throw for a late player")
	}
	return nil
}
