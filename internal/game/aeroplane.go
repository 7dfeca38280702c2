package game

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
)

// maxAeroplanePerft keeps a count within minutes: each move multiplies it by about 15.
const maxAeroplanePerft = 8

type aeroplaneGame struct{}

func (aeroplaneGame) Info() Info {
	return Info{Name: "aeroplane", Seats: texts(aeroplane.Options{}.Seats()), Dice: true}
}

func (aeroplaneGame) Start(setup Setup) (Rules, State, error) {
	if setup.Pitch != "" {
		return Rules{}, nil, errors.New("only football is played on a pitch")
	}
	text := setup.Options
	if len(setup.Seats) > 0 {
		text += ",seats=" + strings.Join(setup.Seats, "+")
	}
	options, err := aeroplane.ParseOptions(text)
	if err != nil {
		return Rules{}, nil, err
	}
	seats := texts(options.Seats())
	_, named := options.First()
	if !named {
		if options, err = aeroplane.ParseOptions(options.String() + ",first=" + seats[setup.Lot(len(seats))]); err != nil {
			return Rules{}, nil, err
		}
	}
	match, err := aeroplane.NewMatch(options)
	return Rules{Options: options.String(), Seats: seats, ByLot: !named}, aeroplaneState{match}, err
}

func (aeroplaneGame) Resume(rules Rules, standing Standing) (State, error) {
	options, err := aeroplane.ParseOptions(rules.Options)
	if err != nil {
		return nil, err
	}
	position, err := aeroplane.ParsePosition(options, standing.Position)
	if err != nil {
		return nil, err
	}
	var stored aeroplaneTally
	if err := json.Unmarshal(standing.Tally, &stored); err != nil {
		return nil, fmt.Errorf("tally: %w", err)
	}
	tally := aeroplane.Tally{ExtraRoll: stored.ExtraRoll, Finished: make([]aeroplane.Seat, len(stored.Finished))}
	for i, name := range stored.Finished {
		if tally.Finished[i], err = aeroplane.ParseSeat(name); err != nil {
			return nil, err
		}
	}
	match, err := aeroplane.MatchFrom(position).WithTally(tally)
	return aeroplaneState{match}, err
}

// Rematch draws lots again, unless the players had named who starts.
func (aeroplaneGame) Rematch(rules Rules) string {
	if rules.ByLot {
		return rules.Options + ",first=lot"
	}
	return rules.Options
}

type aeroplaneState struct{ match aeroplane.Match }

type aeroplaneTally struct {
	ExtraRoll bool     `json:"extra_roll,omitempty"`
	Finished  []string `json:"finished,omitempty"`
}

func (s aeroplaneState) Standing() Standing {
	position, tally := s.match.Position(), s.match.Tally()
	score := map[string]int{}
	for _, seat := range position.Options().Seats() {
		flying := slices.DeleteFunc(position.Planes(seat), func(step aeroplane.Step) bool { return step == aeroplane.Finish })
		score[seat.String()] = len(position.Planes(seat)) - len(flying)
	}
	return Standing{
		Position: position.String(), Turn: position.Turn().String(), Needs: NeedsRoll, Score: score,
		Tally: encodeTally(aeroplaneTally{ExtraRoll: tally.ExtraRoll, Finished: texts(tally.Finished)}),
	}
}

func (s aeroplaneState) Winners() ([]string, bool) { return texts(s.match.Winners()), s.match.Over() }

// Sides ranks those who have finished by their order, and the rest by the steps they have flown.
func (s aeroplaneState) Sides() [][]string {
	position := s.match.Position()
	var sides [][]aeroplane.Seat
	if position.Options().Teams() {
		sides = [][]aeroplane.Seat{{aeroplane.Blue, aeroplane.Green}, {aeroplane.Yellow, aeroplane.Red}}
	} else {
		finished := s.match.Tally().Finished
		racing := slices.DeleteFunc(position.Options().Seats(), func(seat aeroplane.Seat) bool { return slices.Contains(finished, seat) })
		sides = slices.Collect(slices.Chunk(slices.Concat(finished, racing), 1))
	}
	flown := func(side []aeroplane.Seat) (steps int) {
		for _, seat := range side {
			for _, step := range position.Planes(seat) {
				steps += int(step)
			}
		}
		return steps
	}
	slices.SortStableFunc(sides, func(a, b []aeroplane.Seat) int { return cmp.Compare(flown(b), flown(a)) })
	ranked := make([][]string, len(sides))
	for i, side := range sides {
		ranked[i] = texts(side)
	}
	return ranked
}

func checkRoll(roll int) error {
	if roll < 1 || roll > 6 {
		return errors.New("a roll from 1 to 6 is needed")
	}
	return nil
}

func (s aeroplaneState) Moves(roll int) ([]string, error) {
	if err := checkRoll(roll); err != nil && !s.match.Over() {
		return nil, err
	}
	return texts(s.match.Position().AppendMoves(nil, roll)), nil
}

func (s aeroplaneState) Play(text string) (State, Played, error) {
	move, err := aeroplane.ParseMove(text)
	if err != nil {
		return nil, Played{}, err
	}
	next, err := s.match.Play(move)
	if err != nil {
		return nil, Played{}, aeroplaneIllegal(err)
	}
	played := Played{Move: move.String(), Roll: move.Roll()}
	detail, err := s.detail(move)
	if len(detail.Legs)+len(detail.Recalled) > 0 {
		played.Detail = detail
	}
	return aeroplaneState{next}, played, err
}

func aeroplaneIllegal(err error) error {
	if broken, ok := errors.AsType[*aeroplane.RuleError](err); ok {
		return &Illegal{Rule: broken.Rule, Reason: broken.Reason, Message: err.Error()}
	}
	return err
}

// TimeUp changes nothing: the game has no option for a clock.
func (s aeroplaneState) TimeUp() State { return s }

func (aeroplaneState) Caution(string) string { return "" }

func (s aeroplaneState) Suggest(ctx context.Context, b Bot, roll int) (_ string, err error) {
	defer survive(s, &err)
	if err := checkRoll(roll); err != nil && !s.match.Over() {
		return "", err
	}
	move, err := bot.Player{Level: b.Level, Seed: b.Seed, Time: b.Time, Nodes: b.Nodes}.Choose(ctx, s.match, roll)
	return move.String(), err
}

func (s aeroplaneState) From(text string) (State, error) {
	position, err := aeroplane.ParsePosition(s.match.Position().Options(), text)
	if err != nil {
		return nil, err
	}
	return aeroplaneState{aeroplane.MatchFrom(position)}, nil
}

func (s aeroplaneState) Perft(depth int) (uint64, error) {
	if depth > maxAeroplanePerft {
		return 0, fmt.Errorf("perft goes to depth %d in Aeroplane Chess, not %d", maxAeroplanePerft, depth)
	}
	return s.match.Position().Perft(depth), nil
}
