package table

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/dice"
)

const (
	// Ids leave out the characters that are misread: 0, o, 1, i and l.
	idCharacters, idLength     = "23456789abcdefghjkmnpqrstuvwxyz", 10
	codeCharacters, codeLength = "0123456789", 8

	minTurnSeconds, maxTurnSeconds = 5, 24 * 60 * 60
	// usualTurnSeconds keeps a leader from sitting out an online match's clock. No log
	// holds it, so a change would reach the matches that are under way.
	usualTurnSeconds = 60
)

// Request asks for a new match.
type Request struct {
	Game    string            `json:"game" example:"aeroplane"`
	Options string            `json:"options,omitempty" example:"takeoff=6"`
	Players map[string]string `json:"players" doc:"For each seat: me, open, or bot:LEVEL."`
	Names   map[string]string `json:"names,omitempty" doc:"Names for the seats that are me."`
	Pitch   string            `json:"pitch,omitempty" doc:"A pitch's drawing, in place of the pitch option."`
	game.Origin
	Help        bool `json:"help,omitempty" doc:"Allow hints and the danger switch between people."`
	TurnSeconds int  `json:"turn_seconds,omitempty" doc:"After this long, a bot plays a person's turn."`
	AwaitSeeds  bool `json:"await_seeds,omitempty" doc:"A bot holds the first roll for up to 10 s, until each person has added a seed."`
	RealDice    bool `json:"real_dice,omitempty" doc:"The people at one device throw a real die, for the bots too, and enter it."`
	Public      bool `json:"public,omitempty" doc:"List the table while it has open seats, if the site has such a list."`
}

// Create makes a match for a player, and returns it as it is before anybody acts.
func (h *Hall) Create(ctx context.Context, player string, r Request) (View, error) {
	created, err := r.created(player)
	if err != nil {
		return View{}, err
	}
	var change matchlog.Change
	// A conflict is an id or a code that is taken.
	for err = matchlog.ErrConflict; errors.Is(err, matchlog.ErrConflict); {
		if change, err = newLog(created); err == nil {
			err = h.store.Append(change)
		}
	}
	if err != nil {
		return View{}, err
	}
	t, err := h.read(ctx, change.Match)
	if err != nil {
		return View{}, err
	}
	t = h.admit(t.id, t)
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.settle()
	t.noticeCaller(player)
	return t.view(player), nil
}

// HasBots reports whether a bot is to play any seat.
func (r Request) HasBots() bool {
	for _, who := range r.Players {
		if sitter, _ := parseSitter(who, ""); sitter.Kind == Bot {
			return true
		}
	}
	return false
}

// created checks a request and returns the first event of its log.
func (r Request) created(player string) (Event, error) {
	g, err := games.Find(r.Game)
	if err != nil {
		return Event{}, refuse(Invalid, "unknown-game", "%v", err)
	}
	sitters, err := r.sitters(g.Info().Seats)
	if err != nil {
		return Event{}, err
	}
	if err := r.checkRealDice(g.Info(), sitters); err != nil {
		return Event{}, err
	}
	wanted := game.Setup{Options: r.Options, Seats: slices.Sorted(maps.Keys(sitters)), Pitch: r.Pitch, Lot: draw}
	rules, state, err := game.StartAt(g, wanted, r.Origin)
	if err != nil {
		return Event{}, refuse(Invalid, "bad-options", "%v", err)
	}
	if _, over := state.Winners(); over {
		return Event{}, refuse(Invalid, "bad-options", "the match would be over before it began")
	}
	if r.TurnSeconds != 0 && (r.TurnSeconds < minTurnSeconds || r.TurnSeconds > maxTurnSeconds) {
		return Event{}, refuse(Invalid, "bad-options", "turn_seconds is 0, or %d to %d", minTurnSeconds, maxTurnSeconds)
	}
	setup := &Setup{
		Game: g.Info().Name, Rules: rules, Sitters: sitters,
		TurnSeconds: r.TurnSeconds, AwaitSeeds: r.AwaitSeeds, Public: r.Public,
		Help: r.Help, RealDice: r.RealDice, Arranged: r.Position != "",
	}
	return Event{Type: Created, Setup: setup, Standing: state.Standing(), player: player}, nil
}

func (r Request) sitters(seats []string) (map[string]Sitter, error) {
	if len(r.Players) < 2 {
		return nil, refuse(Invalid, "bad-players", "players needs two or more of the seats %s", strings.Join(seats, ", "))
	}
	for name := range r.Names {
		if _, ok := r.Players[name]; !ok {
			return nil, refuse(Invalid, "bad-players", "names has %.20q, and players has not", name)
		}
	}
	sitters := map[string]Sitter{}
	for name, who := range r.Players {
		if !slices.Contains(seats, name) {
			return nil, unknownSeat(name, seats)
		}
		sitter, err := parseSitter(who, r.Names[name])
		if err != nil {
			return nil, err
		}
		sitters[name] = sitter
	}
	return sitters, nil
}

func parseSitter(who, name string) (Sitter, error) {
	switch who = strings.ToLower(strings.TrimSpace(who)); who {
	case "me":
		name, err := cleanName(name)
		return Sitter{Kind: Person, Name: name}, err
	case "open":
		return Sitter{Kind: Open}, nil
	}
	digits, isBot := strings.CutPrefix(who, "bot:")
	level, err := strconv.Atoi(digits)
	if !isBot || err != nil {
		return Sitter{}, refuse(Invalid, "bad-players", "a player is me, open or bot:LEVEL, not %.20q", who)
	}
	return botSitter(level)
}

// newLog gives a match its id, secret and code.
func newLog(created Event, more ...Event) (matchlog.Change, error) {
	g, err := games.Find(created.Setup.Game)
	if err != nil {
		return matchlog.Change{}, err
	}
	header := matchlog.Header{Format: format}
	if g.Info().Dice && !created.Setup.RealDice {
		header.Secret = dice.NewSecret()
		created.Setup.DiceHash = dice.Hash(header.Secret)
	}
	var m match
	change, err := m.extend(append([]Event{created}, more...)...)
	if m.hasOpenSeat() {
		header.Code = randomText(codeCharacters, codeLength)
	}
	change.Match, change.Header = randomText(idCharacters, idLength), header
	return change, err
}

func (m *match) checkRematch() error {
	switch {
	case m.result == nil:
		return refuse(Invalid, "match-not-over", "a rematch comes after the end")
	case m.rematch != "":
		return refuse(Invalid, "rematch-made", "the rematch is match %s", m.rematch)
	}
	return nil
}

// rematchLog makes the next match, with everyone in their seats.
func (m *match) rematchLog() (matchlog.Change, error) {
	rules, state, err := m.game.Start(game.Setup{Options: m.game.Rematch(m.setup.Rules), Pitch: m.setup.Pitch, Lot: draw})
	if err != nil {
		return matchlog.Change{}, err
	}
	setup := m.setup
	setup.Rules, setup.Sitters, setup.Arranged = rules, map[string]Sitter{}, false
	setup.Gather = len(m.people()) > 1
	var guests []Event
	for _, s := range m.seats {
		setup.Sitters[s.name] = s.Sitter
		if s.Kind == Person && s.holder != m.host {
			setup.Sitters[s.name] = Sitter{Kind: Open}
			guests = append(guests, Event{Type: Seated, Seat: s.name, Sitter: new(s.Sitter), player: s.holder})
		}
	}
	return newLog(Event{Type: Created, Setup: &setup, Standing: state.Standing(), player: m.host}, guests...)
}

func draw(n int) int {
	drawn, _ := rand.Int(rand.Reader, big.NewInt(int64(n))) // The system's reader never fails.
	return int(drawn.Int64())
}

func randomText(characters string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = characters[draw(len(characters))]
	}
	return string(text)
}
