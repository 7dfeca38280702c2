// Package footballgame puts football behind the interfaces of package game.
package footballgame

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/football/footballpuzzle"
)

const name = "football"

// maxPerft keeps a count within minutes: each turn multiplies it by thousands.
const maxPerft = 3

var (
	home, away = football.Home.String(), football.Away.String()
	errNoDie   = errors.New("football has no die")
)

// Game implements game.Game.
type Game struct{}

func (Game) Info() game.Info {
	seats := []string{home, away}
	return game.Info{Name: name, Seats: seats, Pitches: builtinDrawings, Duel: game.Setup{Options: "contest,first=" + football.CoinToss.String(), Seats: seats}}
}

func (Game) Start(setup game.Setup) (game.Rules, game.State, error) {
	options, err := parseOptions(setup.Options, setup.Pitch, setup.ReadFile)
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
	return rules, state{match}, nil
}

func (Game) Resume(rules game.Rules, standing game.Standing) (game.State, error) {
	options, err := parseOptions(rules.Options, rules.Pitch, nil)
	if err != nil {
		return nil, err
	}
	match, err := matchFrom(options, standing.Position)
	if err != nil {
		return nil, err
	}
	tally, err := storedTally(standing)
	if err != nil {
		return nil, err
	}
	match, err = match.WithTally(tally)
	return state{match}, err
}

// Rematch swaps the kick-off.
func (Game) Rematch(rules game.Rules) string {
	options, err := parseOptions(rules.Options, rules.Pitch, nil)
	if err == nil && options.First == football.HomeFirst {
		return rules.Options + ",first=" + away
	}
	return rules.Options + ",first=" + home
}

func (Game) Baselines() map[string]game.Baseline {
	return map[string]game.Baseline{"random": game.RandomMove, "naive": naive}
}

func (Game) BotRatings() []float64 { return []float64{400, 1200, 1650, 2380, 3050} }

func (Game) Lengths(int, bool) []game.Length {
	const turn = 10 * time.Second
	return []game.Length{{Options: "contest", Usual: 58 * turn}, {Options: "contest,rounds=1", Usual: 21 * turn}}
}

// Aids implements game.Aided: every kick is marked, a few are, or a kick is aimed leg by leg.
func (Game) Aids() []string { return []string{"all", "few", "aim"} }

func (Game) Puzzles() puzzle.Set { return footballpuzzle.New() }

func (Game) IsPass(move string) bool { return move == football.Move{}.String() }

func matchFrom(options football.Options, position string) (football.Match, error) {
	p, err := football.ParsePosition(options.Pitch, position)
	if err != nil {
		return football.Match{}, err
	}
	return football.MatchFrom(options, p)
}

type state struct{ match football.Match }

// Match gives the rules' own value, for a board to draw.
func (s state) Match() football.Match { return s.match }

func (s state) Standing() game.Standing {
	position := s.match.Position()
	homeScore, awayScore := s.match.Score()
	needs := game.NeedsMove
	if position.NeedsLineUp() {
		needs = game.NeedsLineUp
	}
	return game.Standing{
		Position: position.String(), Turn: position.Turn().String(), Needs: needs, Tally: game.EncodeTally(tallyOf(s.match)),
		Score: map[string]int{home: homeScore, away: awayScore},
	}
}

func (s state) Winners() ([]string, bool) {
	if winner, won := s.match.Winner(); won {
		return []string{winner.String()}, true
	}
	return nil, s.match.Over()
}

func (s state) Sides() [][]string {
	if homeGoals, awayGoals := s.match.Score(); awayGoals > homeGoals {
		return [][]string{{away}, {home}}
	}
	return [][]string{{home}, {away}}
}

func (s state) Moves(roll int) ([]string, error) {
	if roll != 0 {
		return nil, errNoDie
	}
	if s.match.Over() {
		return []string{}, nil
	}
	return game.Texts(s.match.Position().AppendMoves(nil)), nil
}

func (s state) Play(text string) (game.State, game.Played, error) {
	move, err := football.ParseMove(text)
	if err != nil {
		return nil, game.Played{}, asIllegal(err)
	}
	next, outcome, err := s.match.Play(move)
	if err != nil {
		return nil, game.Played{}, asIllegal(err)
	}
	run, ball, err := s.match.Position().Routes(move)
	if err != nil {
		return nil, game.Played{}, err
	}
	played := game.Played{Move: move.String()}
	if outcome.Goal {
		played.Goal = outcome.Scorer.String()
	} else if outcome.ShotClock {
		played.Goal = game.NoGoal
	}
	detail := Detail{Run: game.Texts(run), Ball: game.Texts(ball), OwnGoal: outcome.OwnGoal}
	detail.Round, detail.ByTime = roundResult(s.match, next, outcome)
	detail.Outcome = outcomeOf(played.Move, played.Goal, detail, piecesOf(next.Position(), s.match.Position().Turn()))
	played.Detail = detail
	return state{next}, played, nil
}

func asIllegal(err error) error {
	if broken, ok := errors.AsType[*football.RuleError](err); ok {
		return &game.Illegal{Game: name, Rule: broken.Rule, Reason: broken.Reason, At: broken.At.String(), Message: err.Error()}
	}
	return err
}

func (s state) TimeUp() game.State { return state{s.match.TimeUp()} }

func (s state) Caution(text string) string {
	move, err := football.ParseMove(text)
	if err != nil {
		return ""
	}
	if shot, concedes := bot.Concedes(s.match.Position(), move); concedes {
		return shot.String()
	}
	return ""
}

func (s state) Suggest(ctx context.Context, b game.Bot, roll int) (_ string, err error) {
	defer game.RecoverBot(s, &err)
	if roll != 0 {
		return "", errNoDie
	}
	move, err := bot.Player{Level: b.Level, Seed: b.Seed, Time: b.Time, Nodes: b.Nodes, Threads: b.Threads}.Choose(ctx, s.match)
	return move.String(), err
}

func (s state) Solve(ctx context.Context, turns int) ([]string, error) {
	moves, err := bot.Solve(ctx, s.match.Position(), turns)
	return game.Texts(moves), err
}

func (s state) From(position string) (game.State, error) {
	match, err := matchFrom(s.match.Options(), position)
	return state{match}, asIllegal(err)
}

func (s state) Perft(depth int) (uint64, error) {
	if depth > maxPerft {
		return 0, fmt.Errorf("perft goes to depth %d in football, not %d", maxPerft, depth)
	}
	return s.match.Position().Perft(depth), nil
}

func (s state) Ahead() []string {
	if homeGoals, awayGoals := s.match.Score(); homeGoals != awayGoals {
		return s.Sides()[0]
	}
	if round, _ := s.match.Round(); round.GoalTurns > 0 {
		return []string{round.Scorer.String()}
	}
	return nil
}

func (state) Placed() []string { return nil }

// Merit is the score. A round that is under way counts for nobody.
func (s state) Merit(side []string) int { return s.Standing().Score[side[0]] }

func (s state) RegularLineUp() (string, bool) {
	if s.match.Over() || !s.match.Position().NeedsLineUp() {
		return "", false
	}
	return bot.LineUp(s.match.Position()).String(), true
}
