// Package footballgame puts football behind the interfaces of package game.
package footballgame

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game"
)

// maxFootballPerft keeps a count within minutes: each turn multiplies it by thousands.
const maxFootballPerft = 3

var (
	home, away = football.Home.String(), football.Away.String()
	errNoDie   = errors.New("football has no die")
)

// Game implements game.Game.
type Game struct{}

func (Game) Info() game.Info {
	return game.Info{Name: "football", Seats: []string{home, away}, Pitches: builtinDrawings}
}

func (Game) Start(setup game.Setup) (game.Rules, game.State, error) {
	options, err := footballOptions(setup.Options, setup.Pitch, setup.ReadFile)
	if err != nil {
		return game.Rules{}, nil, err
	}
	byLot := options.First == football.CoinToss
	if byLot {
		options.First = []football.First{football.HomeFirst, football.AwayFirst}[setup.Lot(2)]
	}
	match, err := football.NewMatch(options)
	if err != nil {
		return game.Rules{}, nil, err
	}
	options = match.Options()
	rules := game.Rules{
		Options: options.String(), Pitch: options.Pitch.String(), Seats: []string{home, away},
		ByLot: byLot, Minutes: options.Minutes,
	}
	return rules, footballState{match}, nil
}

func (Game) Resume(rules game.Rules, standing game.Standing) (game.State, error) {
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
func (Game) Rematch(rules game.Rules) string {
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

var _ game.Solver = footballState{}

type footballTally struct {
	Turns       int    `json:"turns"`
	Attacker    string `json:"attacker,omitempty"`
	AttackTurns int    `json:"attack_turns,omitempty"`
	TimeUp      bool   `json:"time_up,omitempty"`
	// These two are for showing; Resume works them out again.
	TurnsLeft *int `json:"turns_left,omitempty"`
	ShotClock int  `json:"shot_clock,omitempty"`
}

func (s footballState) Standing() game.Standing {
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
	needs := game.NeedsMove
	if position.NeedsLineUp() {
		needs = game.NeedsLineUp
	}
	return game.Standing{
		Position: position.String(), Turn: position.Turn().String(), Needs: needs, Tally: game.EncodeTally(tally),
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
	return game.Texts(s.match.Position().AppendMoves(nil)), nil
}

func (s footballState) Play(text string) (game.State, game.Played, error) {
	move, err := football.ParseMove(text)
	if err != nil {
		return nil, game.Played{}, footballIllegal(err)
	}
	next, outcome, err := s.match.Play(move)
	if err != nil {
		return nil, game.Played{}, footballIllegal(err)
	}
	run, ball, err := s.match.Position().Routes(move)
	if err != nil {
		return nil, game.Played{}, err
	}
	played := game.Played{Move: move.String()}
	if run != nil || ball != nil {
		played.Detail = footballDetail{Run: game.Texts(run), Ball: game.Texts(ball), OwnGoal: outcome.OwnGoal}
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
		return &game.Illegal{Rule: broken.Rule, Reason: broken.Reason, At: broken.At.String(), Message: err.Error()}
	}
	return err
}

func (s footballState) TimeUp() game.State { return footballState{s.match.TimeUp()} }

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

func (s footballState) Suggest(ctx context.Context, b game.Bot, roll int) (_ string, err error) {
	defer game.RecoverBot(s, &err)
	if roll != 0 {
		return "", errNoDie
	}
	move, err := bot.Player{Level: b.Level, Seed: b.Seed, Time: b.Time, Nodes: b.Nodes, Threads: b.Threads}.Choose(ctx, s.match)
	return move.String(), err
}

func (s footballState) Solve(ctx context.Context, turns int) ([]string, error) {
	moves, err := bot.Solve(ctx, s.match.Position(), turns)
	return game.Texts(moves), err
}

func (s footballState) From(position string) (game.State, error) {
	match, err := footballMatchFrom(s.match.Options(), position)
	return footballState{match}, err
}

func (s footballState) Perft(depth int) (uint64, error) {
	if depth > maxFootballPerft {
		return 0, fmt.Errorf("perft goes to depth %d in football, not %d", maxFootballPerft, depth)
	}
	return s.match.Position().Perft(depth), nil
}

func (s footballState) Ahead() []string {
	if homeGoals, awayGoals := s.match.Score(); homeGoals == awayGoals {
		return nil
	}
	return s.Sides()[0]
}

func (footballState) Placed() []string { return nil }

func (Game) Baselines() map[string]game.Baseline {
	return map[string]game.Baseline{"random": game.RandomMove}
}

func (s footballState) RegularLineUp() (string, bool) {
	if s.match.Over() || !s.match.Position().NeedsLineUp() {
		return "", false
	}
	return bot.LineUp(s.match.Position()).String(), true
}
