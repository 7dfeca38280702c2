package game

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// maxFootballPerft keeps a count within minutes: each turn multiplies it by thousands.
const maxFootballPerft = 3

var (
	home, away = football.Home.String(), football.Away.String()
	errNoDie   = errors.New("football has no die")
)

type footballGame struct{}

func (footballGame) Info() Info {
	return Info{Name: "football", Seats: []string{home, away}, Pitches: builtinDrawings}
}

func (footballGame) Start(setup Setup) (Rules, State, error) {
	options, err := footballOptions(setup.Options, setup.Pitch, setup.ReadFile)
	if err != nil {
		return Rules{}, nil, err
	}
	byLot := options.First == football.CoinToss
	if byLot {
		options.First = []football.First{football.HomeFirst, football.AwayFirst}[setup.Lot(2)]
	}
	match, err := football.NewMatch(options)
	if err != nil {
		return Rules{}, nil, err
	}
	options = match.Options()
	rules := Rules{
		Options: options.String(), Pitch: options.Pitch.String(), Seats: []string{home, away},
		ByLot: byLot, Minutes: options.Minutes,
	}
	return rules, footballState{match}, nil
}

func (footballGame) Resume(rules Rules, standing Standing) (State, error) {
	options, err := footballOptions(rules.Options, rules.Pitch, nil)
	if err != nil {
		return nil, err
	}
	match, err := footballMatchFrom(options, standing.Position)
	if err != nil {
		return nil, err
	}
	var stored footballTally
	if err := json.Unmarshal(standing.Tally, &stored); err != nil {
		return nil, fmt.Errorf("tally: %w", err)
	}
	tally := football.Tally{
		Score:       [2]int{standing.Score[home], standing.Score[away]},
		TurnsPlayed: stored.Turns, AttackTurns: stored.AttackTurns, TimeUp: stored.TimeUp,
	}
	if stored.Attacker == away {
		tally.Attacker = football.Away
	}
	match, err = match.WithTally(tally)
	return footballState{match}, err
}

// Rematch swaps the kick-off.
func (footballGame) Rematch(rules Rules) string {
	options, err := footballOptions(rules.Options, rules.Pitch, nil)
	if err == nil && options.First == football.HomeFirst {
		return rules.Options + ",first=" + away
	}
	return rules.Options + ",first=" + home
}

func footballMatchFrom(options football.Options, position string) (football.Match, error) {
	p, err := football.ParsePosition(options.Pitch, position)
	if err != nil {
		return football.Match{}, err
	}
	return football.MatchFrom(options, p)
}

type footballState struct{ match football.Match }

var _ Solver = footballState{}

type footballTally struct {
	Turns       int    `json:"turns"`
	Attacker    string `json:"attacker,omitempty"`
	AttackTurns int    `json:"attack_turns,omitempty"`
	TimeUp      bool   `json:"time_up,omitempty"`
	// These two are for showing; Resume works them out again.
	TurnsLeft *int `json:"turns_left,omitempty"`
	ShotClock int  `json:"shot_clock,omitempty"`
}

func (s footballState) Standing() Standing {
	position, counted := s.match.Position(), s.match.Tally()
	tally := footballTally{Turns: counted.TurnsPlayed, AttackTurns: counted.AttackTurns, TimeUp: counted.TimeUp}
	if counted.AttackTurns > 0 {
		tally.Attacker = counted.Attacker.String()
	}
	if left, limited := s.match.TurnsLeft(); limited {
		tally.TurnsLeft = &left
	}
	if _, left, running := s.match.ShotClock(); running {
		tally.ShotClock = left
	}
	needs := NeedsMove
	if position.NeedsLineUp() {
		needs = NeedsLineUp
	}
	return Standing{
		Position: position.String(), Turn: position.Turn().String(), Needs: needs, Tally: encodeTally(tally),
		Score: map[string]int{home: counted.Score[football.Home], away: counted.Score[football.Away]},
	}
}

func (s footballState) Winners() ([]string, bool) {
	if winner, won := s.match.Winner(); won {
		return []string{winner.String()}, true
	}
	return nil, s.match.Over()
}

func (s footballState) Sides() [][]string {
	if homeGoals, awayGoals := s.match.Score(); awayGoals > homeGoals {
		return [][]string{{away}, {home}}
	}
	return [][]string{{home}, {away}}
}

func (s footballState) Moves(roll int) ([]string, error) {
	if roll != 0 {
		return nil, errNoDie
	}
	if s.match.Over() {
		return []string{}, nil
	}
	return texts(s.match.Position().AppendMoves(nil)), nil
}

func (s footballState) Play(text string) (State, Played, error) {
	move, err := football.ParseMove(text)
	if err != nil {
		return nil, Played{}, footballIllegal(err)
	}
	next, outcome, err := s.match.Play(move)
	if err != nil {
		return nil, Played{}, footballIllegal(err)
	}
	run, ball, err := s.match.Position().Routes(move)
	if err != nil {
		return nil, Played{}, err
	}
	played := Played{Move: move.String()}
	if run != nil || ball != nil {
		played.Detail = footballDetail{Run: texts(run), Ball: texts(ball), OwnGoal: outcome.OwnGoal}
	}
	if outcome.Goal {
		played.Goal = outcome.Scorer.String()
	} else if outcome.ShotClock {
		played.Goal = "none"
	}
	return footballState{next}, played, nil
}

func footballIllegal(err error) error {
	if broken, ok := errors.AsType[*football.RuleError](err); ok {
		return &Illegal{Rule: broken.Rule, Reason: broken.Reason, At: broken.At.String(), Message: err.Error()}
	}
	return err
}

func (s footballState) TimeUp() State { return footballState{s.match.TimeUp()} }

func (s footballState) Caution(text string) string {
	move, err := football.ParseMove(text)
	if err != nil {
		return ""
	}
	if shot, concedes := bot.Concedes(s.match.Position(), move); concedes {
		return shot.String()
	}
	return ""
}

func (s footballState) Suggest(ctx context.Context, b Bot, roll int) (_ string, err error) {
	defer survive(s, &err)
	if roll != 0 {
		return "", errNoDie
	}
	move, err := bot.Player{Level: b.Level, Seed: b.Seed, Time: b.Time, Nodes: b.Nodes, Threads: b.Threads}.Choose(ctx, s.match)
	return move.String(), err
}

func (s footballState) Solve(ctx context.Context, turns int) ([]string, error) {
	moves, err := bot.Solve(ctx, s.match.Position(), turns)
	return texts(moves), err
}

func (s footballState) From(position string) (State, error) {
	match, err := footballMatchFrom(s.match.Options(), position)
	return footballState{match}, err
}

func (s footballState) Perft(depth int) (uint64, error) {
	if depth > maxFootballPerft {
		return 0, fmt.Errorf("perft goes to depth %d in football, not %d", maxFootballPerft, depth)
	}
	return s.match.Position().Perft(depth), nil
}
