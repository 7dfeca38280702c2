package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/fault"
)

// Replay is a record whose moves and result have been judged.
type Replay struct {
	// Record has its moves in standard notation.
	Record Record
	Game   game.Game
	Rules  game.Rules
	Start  game.State
	Moves  []Move
	// Result is as in the Result tag.
	Result string
}

// Move is one move of a replay.
type Move struct {
	game.Played
	Seat          string
	Before, After game.State
}

// Replay plays a record through. It does not check the dice; Verify does.
func (r Record) Replay() (Replay, error) {
	replay, err := r.begin()
	if err != nil {
		return Replay{}, err
	}
	state := replay.Start
	for i, step := range r.Steps {
		if step.Move == "" {
			if !replay.Game.Info().Dice {
				return Replay{}, fault.OnLine(step.Line, fmt.Errorf("%s has no die", replay.Game.Info().Name))
			}
			continue
		}
		move := Move{Seat: state.Standing().Turn, Before: state}
		if move.After, move.Played, err = game.PlayAsWritten(state, step.Move); err != nil {
			return Replay{}, fault.OnLine(step.Line, fault.InMove(len(replay.Moves)+1, step.Move, err))
		}
		state, replay.Moves, replay.Record.Steps[i].Move = move.After, append(replay.Moves, move), move.Move
	}
	replay.Result, err = r.checkResult(replay.Rules, state)
	return replay, r.blame(TagResult, err)
}

func (r Record) begin() (replay Replay, err error) {
	replay.Record = Record{Tags: r.Tags, Steps: slices.Clone(r.Steps)}
	if replay.Game, err = games.Find(r.word(TagGame)); err != nil {
		return Replay{}, r.blame(TagGame, err)
	}
	origin := game.Origin{Position: r.word(TagPosition)}
	if origin.Score, err = parseScore(r.word(TagScore)); err != nil {
		return Replay{}, r.blame(TagScore, err)
	}
	setup := game.Setup{Options: Plain(r.Get(TagOptions)), Pitch: r.Get(TagPitch), Lot: func(int) int { return 0 }}
	if replay.Rules, replay.Start, err = game.StartAt(replay.Game, setup, origin); err != nil {
		return Replay{}, r.blame(tagAtFault(replay.Game, setup, origin), err)
	}
	if replay.Rules.ByLot && origin.Position == "" {
		err = errors.New(`the options do not say who started: add one such as [Options "first=blue"]`)
		return Replay{}, r.blame(TagOptions, fault.Named("no-first", err))
	}
	return replay, nil
}

// tagAtFault finds the first part of a start that fails.
func tagAtFault(g game.Game, setup game.Setup, origin game.Origin) string {
	if _, _, err := g.Start(game.Setup{Pitch: setup.Pitch, Lot: setup.Lot}); err != nil {
		return TagPitch
	}
	if _, _, err := g.Start(setup); err != nil {
		return TagOptions
	}
	if _, _, err := game.StartAt(g, setup, game.Origin{Position: origin.Position}); err != nil {
		return TagPosition
	}
	return TagScore
}

// Ending is how a match with a result came to it.
func (r Replay) Ending() string {
	if ending := r.Record.word(TagEnding); slices.Contains([]string{"time", "resigned", "agreed"}, ending) {
		return ending
	}
	return "played"
}

// ScoreText writes the value of the Score tag.
func ScoreText(seats []string, score map[string]int) string {
	var pairs []string
	for _, seat := range seats {
		if score[seat] > 0 {
			pairs = append(pairs, fmt.Sprintf("%s=%d", seat, score[seat]))
		}
	}
	return strings.Join(pairs, ",")
}

func parseScore(text string) (map[string]int, error) {
	score := map[string]int{}
	for pair := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		seat, digits, _ := strings.Cut(pair, "=")
		goals, err := strconv.Atoi(digits)
		if err != nil {
			return nil, fmt.Errorf("the score is written as home=1,away=2, not %.40q", text)
		}
		score[seat] = goals
	}
	return score, nil
}
