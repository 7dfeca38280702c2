// Package aeroplanegame puts Aeroplane Chess behind the interfaces of package game.
package aeroplanegame

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanepuzzle"
)

const name = "aeroplane"

// Stop is the move that declines an extra roll.
const Stop = "stop"

// maxPerft keeps a count within minutes: each move multiplies it by about 15.
const maxPerft = 8

// Game implements game.Game.
type Game struct{}

func (Game) Info() game.Info {
	return game.Info{Name: name, Seats: game.Texts(aeroplane.Options{}.Seats()), Dice: true, Duel: game.Setup{Seats: []string{"blue", "green"}}}
}

func (Game) Start(setup game.Setup) (game.Rules, game.State, error) {
	if setup.Pitch != "" {
		return game.Rules{}, nil, errors.New("only football is played on a pitch")
	}
	text := setup.Options
	if len(setup.Seats) > 0 {
		text += ",seats=" + strings.Join(setup.Seats, "+")
	}
	options, err := aeroplane.ParseOptions(text)
	if err != nil {
		return game.Rules{}, nil, err
	}
	seats := game.Texts(options.Seats())
	_, named := options.First()
	if !named {
		if options, err = aeroplane.ParseOptions(options.String() + ",first=" + seats[setup.Lot(len(seats))]); err != nil {
			return game.Rules{}, nil, err
		}
	}
	match, err := aeroplane.NewMatch(options)
	return game.Rules{Options: options.String(), Seats: seats, ByLot: !named}, state{match}, err
}

func (Game) Resume(rules game.Rules, standing game.Standing) (game.State, error) {
	options, err := aeroplane.ParseOptions(rules.Options)
	if err != nil {
		return nil, err
	}
	position, err := aeroplane.ParsePosition(options, standing.Position)
	if err != nil {
		return nil, err
	}
	var stored Tally
	if err := json.Unmarshal(standing.Tally, &stored); err != nil {
		return nil, fmt.Errorf("tally: %w", err)
	}
	tally := aeroplane.Tally{ExtraRoll: stored.ExtraRoll, Finished: make([]aeroplane.Seat, len(stored.Finished))}
	for i, seat := range stored.Finished {
		if tally.Finished[i], err = aeroplane.ParseSeat(seat); err != nil {
			return nil, err
		}
	}
	match, err := aeroplane.MatchFrom(position).WithTally(tally)
	return state{match}, err
}

// Rematch draws lots again, unless the players had named who starts.
func (Game) Rematch(rules game.Rules) string {
	if rules.ByLot {
		return rules.Options + ",first=lot"
	}
	return rules.Options
}

func (Game) Baselines() map[string]game.Baseline {
	return map[string]game.Baseline{"random": game.RandomMove, "greedy": greedyFlight}
}

func (Game) BotRatings() []float64 { return []float64{740, 1200, 1360, 1490, 1505} }

func (Game) Lengths(seats int, teams bool) (lengths []game.Length) {
	const throw = 4 * time.Second
	// The mean throws with 4, 3, 2 and 1 planes.
	throws := map[int][]time.Duration{2: {157, 101, 62, 25}, 3: {279, 167, 94, 36}, 4: {489, 267, 133, 47}}[seats]
	if teams {
		throws = []time.Duration{405, 251, 151, 58}
	}
	options := []string{"planes=4", "planes=3", "planes=2", "planes=1,takeoff=246,finish=over"}
	for i, n := range throws {
		lengths = append(lengths, game.Length{Options: options[i], Usual: n * throw})
	}
	return lengths
}

func (Game) Puzzles() puzzle.Set { return aeroplanepuzzle.New() }

func (Game) IsPass(text string) bool {
	move, err := aeroplane.ParseMove(text)
	return err == nil && move.IsPass()
}

type state struct{ match aeroplane.Match }

// Match gives the rules' own value, for a board to draw.
func (s state) Match() aeroplane.Match { return s.match }

func (s state) Standing() game.Standing {
	position, tally := s.match.Position(), s.match.Tally()
	score := map[string]int{}
	for _, seat := range position.Options().Seats() {
		flying := slices.DeleteFunc(position.Planes(seat), func(step aeroplane.Step) bool { return step == aeroplane.Finish })
		score[seat.String()] = len(position.Planes(seat)) - len(flying)
	}
	return game.Standing{
		Position: position.String(), Turn: position.Turn().String(), Needs: game.NeedsRoll, Score: score,
		Tally: game.EncodeTally(Tally{ExtraRoll: tally.ExtraRoll, Finished: game.Texts(tally.Finished)}),
	}
}

func (s state) Winners() ([]string, bool) {
	return game.Texts(s.match.Winners()), s.match.Over()
}

// ranked orders the sides that have finished by their places, and the rest by the steps that they have flown.
func (s state) ranked() [][]aeroplane.Seat {
	position := s.match.Position()
	var sides [][]aeroplane.Seat
	if position.Options().Teams() {
		sides = [][]aeroplane.Seat{{aeroplane.Blue, aeroplane.Green}, {aeroplane.Yellow, aeroplane.Red}}
	} else {
		finished := s.match.Tally().Finished
		racing := slices.DeleteFunc(position.Options().Seats(), func(seat aeroplane.Seat) bool { return slices.Contains(finished, seat) })
		sides = slices.Collect(slices.Chunk(slices.Concat(finished, racing), 1))
	}
	slices.SortStableFunc(sides, func(a, b []aeroplane.Seat) int { return cmp.Compare(s.flown(b), s.flown(a)) })
	return sides
}

func (s state) flown(side []aeroplane.Seat) (steps int) {
	for _, seat := range side {
		for _, step := range s.match.Position().Planes(seat) {
			steps += int(step)
		}
	}
	return steps
}

func (s state) Sides() (sides [][]string) {
	for _, side := range s.ranked() {
		sides = append(sides, game.Texts(side))
	}
	return sides
}

func (s state) Ahead() []string {
	sides := s.ranked()
	if s.flown(sides[0]) == s.flown(sides[1]) && len(s.Placed()) == 0 {
		return nil
	}
	return game.Texts(sides[0])
}

func checkRoll(roll int) error {
	if roll < 1 || roll > 6 {
		return errors.New("a roll from 1 to 6 is needed")
	}
	return nil
}

func (s state) Moves(roll int) ([]string, error) {
	if err := checkRoll(roll); err != nil && !s.match.Over() {
		return nil, err
	}
	return game.Texts(s.match.Position().AppendMoves(nil, roll)), nil
}

func (s state) Play(text string) (game.State, game.Played, error) {
	move, err := aeroplane.ParseMove(text)
	if err != nil {
		return nil, game.Played{}, err
	}
	next, err := s.match.Play(move)
	if err != nil {
		return nil, game.Played{}, asIllegal(err)
	}
	detail, err := s.detail(move)
	return state{next}, game.Played{Move: move.String(), Roll: move.Roll(), Detail: detail}, err
}

func asIllegal(err error) error {
	if broken, ok := errors.AsType[*aeroplane.RuleError](err); ok {
		return &game.Illegal{Game: name, Rule: broken.Rule, Reason: broken.Reason, Message: err.Error()}
	}
	return err
}

// TimeUp changes nothing: the game has no option for a clock.
func (s state) TimeUp() game.State { return s }

func (s state) Suggest(ctx context.Context, b game.Bot, roll int) (_ string, err error) {
	defer game.RecoverBot(s, &err)
	if err := checkRoll(roll); err != nil && !s.match.Over() {
		return "", err
	}
	move, err := bot.Player{Level: b.Level, Seed: b.Seed, Time: b.Time, Nodes: b.Nodes}.Choose(ctx, s.match, roll)
	return move.String(), err
}

func (s state) From(text string) (game.State, error) {
	position, err := aeroplane.ParsePosition(s.match.Position().Options(), text)
	if err != nil {
		return nil, err
	}
	return state{aeroplane.MatchFrom(position)}, nil
}

func (s state) Perft(depth int) (uint64, error) {
	if depth > maxPerft {
		return 0, fmt.Errorf("perft goes to depth %d in Aeroplane Chess, not %d", maxPerft, depth)
	}
	return s.match.Position().Perft(depth), nil
}

func (s state) Placed() []string {
	if s.match.Position().Options().Teams() {
		return nil
	}
	return game.Texts(s.match.Tally().Finished)
}

// Merit goes by the order of finishing, then by the planes at the finish, and then by the steps flown.
func (s state) Merit(side []string) (merit int) {
	if place := slices.Index(s.Placed(), side[0]); place >= 0 {
		return game.MaxMerit - place
	}
	const planeHome = 1 << 16 // More than all of a side's steps.
	for _, seat := range s.match.Position().Options().Seats() {
		if !slices.Contains(side, seat.String()) {
			continue
		}
		for _, step := range s.match.Position().Planes(seat) {
			merit += int(step - aeroplane.Base)
			if step == aeroplane.Finish {
				merit += planeHome
			}
		}
	}
	return merit
}

// Complete takes a move by its first and last step, with or without its roll.
func (s state) Complete(short string) (meant []string) {
	for roll := 1; roll <= 6; roll++ {
		for _, move := range s.match.Position().AppendMoves(nil, roll) {
			ends := fmt.Sprintf("%s-%s", move.From(), move.To())
			if !move.IsPass() && (short == ends || short == fmt.Sprintf("%d:%s", roll, ends)) {
				meant = append(meant, move.String())
			}
		}
	}
	return meant
}
