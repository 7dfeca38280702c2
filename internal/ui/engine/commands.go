package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

var matchCommands = map[string]func(e *Engine, ctx context.Context, args string) (string, error){
	"position": (*Engine).position,
	"pitch":    (*Engine).pitch,
	"moves":    (*Engine).moves,
	"play":     (*Engine).play,
	"go":       (*Engine).suggest,
	"solve":    (*Engine).solve,
	"perft":    (*Engine).perft,
}

func (e *Engine) answer(ctx context.Context, line string) (string, error) {
	word, args := cutWord(line)
	word = strings.ToLower(word)
	switch command, known := matchCommands[word]; {
	case (word == "hello" || word == "quit") && args != "":
		return "", fmt.Errorf("%s takes no argument", word)
	case word == "hello":
		return "hello playfield " + e.Version, nil
	case word == "new":
		return e.start(args)
	case !known:
		return "", fmt.Errorf("unknown command %.40q: the commands are hello, new, position, pitch, moves, play, go, solve, perft and quit", word)
	case e.state == nil:
		return "", errors.New("there is no match yet: start one with new GAME")
	default:
		return command(e, ctx, strings.ToLower(args)) // Only new can name a file.
	}
}

func cutWord(text string) (word, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

func (e *Engine) start(args string) (string, error) {
	name, options := cutWord(args)
	g, err := games.Find(name)
	if err != nil {
		return "", err
	}
	rules, state, err := g.Start(game.Setup{Options: options, ReadFile: e.ReadFile, Lot: rand.IntN})
	if err != nil {
		return "", err
	}
	if rules.Minutes > 0 {
		return "", errors.New("option minutes: the engine has no clock; use turns")
	}
	return e.adopt(state), nil
}

func (e *Engine) adopt(state game.State) string {
	e.state = state
	return "ok " + state.Standing().Position
}

func (e *Engine) position(_ context.Context, args string) (string, error) {
	state, err := e.state.From(args)
	if err != nil {
		return "", err
	}
	return e.adopt(state), nil
}

// pitch answers with the fields, unless they are given, as the arena gives them to a bot without rules.
func (e *Engine) pitch(_ context.Context, args string) (string, error) {
	surveyor, ok := e.state.(game.Surveyor)
	if !ok {
		return "", errors.New("this game has one board: pitch is for football")
	}
	switch fields := surveyor.Survey(); {
	case args == "":
		return list("pitch", fields), nil
	case !slices.Equal(strings.Fields(args), fields):
		return "", errors.New("these are not the fields of the match's pitch, which new chooses")
	}
	return "ok", nil
}

func (e *Engine) moves(_ context.Context, args string) (string, error) {
	var roll int
	var err error
	if args != "" {
		if roll, err = number("the roll", args, 1, 6); err != nil {
			return "", err
		}
	}
	moves, err := e.state.Moves(roll)
	return list("moves", moves), err
}

func (e *Engine) play(_ context.Context, args string) (string, error) {
	state, played, err := e.state.Play(args)
	if err != nil {
		return "", err
	}
	reply := e.adopt(state)
	if played.Goal != "" {
		reply += " goal=" + played.Goal
	}
	if winners, over := state.Winners(); len(winners) > 0 {
		reply += " winner=" + strings.Join(winners, "+")
	} else if over {
		reply += " winner=draw"
	}
	return reply, nil
}

func (e *Engine) suggest(ctx context.Context, args string) (string, error) {
	bot, roll := game.Bot{Level: game.MaxLevel, Seed: rand.Uint64()}, 0
	for setting := range strings.FieldsSeq(args) {
		// What the arena adds is for bots without rules; this one has followed the match.
		if setting == "moves" {
			break
		}
		var err error
		switch name, value, _ := strings.Cut(setting, "="); name {
		case "position", "score", "shot-clock", "round-clock":
		case "roll":
			roll, err = number(name, value, 1, 6)
		case "level":
			bot.Level, err = number(name, value, 1, game.MaxLevel)
		case "nodes":
			bot.Nodes, err = number(name, value, 1, unbounded)
		case "ms":
			var ms int
			ms, err = number(name, value, 0, unbounded)
			bot.Time = max(time.Duration(ms)*time.Millisecond, 1)
		case "seed":
			if bot.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
				err = fmt.Errorf("seed is a whole number from 0 to 2^64-1, not %.40q", value)
			}
		default:
			err = fmt.Errorf("unknown setting %.40q: go takes roll, level, ms, nodes and seed", name)
		}
		if err != nil {
			return "", err
		}
	}
	move, err := e.state.Suggest(ctx, bot, roll)
	return "best " + move, err
}

func (e *Engine) solve(ctx context.Context, args string) (string, error) {
	solver, ok := e.state.(game.Solver)
	if !ok {
		return "", errors.New("this game has no solver: solve is for football")
	}
	turns, err := number("the number of turns", args, 1, unbounded)
	if err != nil {
		return "", err
	}
	moves, err := solver.Solve(ctx, turns)
	return list("solved", moves), err
}

func (e *Engine) perft(_ context.Context, args string) (string, error) {
	depth, err := number("the depth", args, 0, unbounded)
	if err != nil {
		return "", err
	}
	count, err := e.state.Perft(depth)
	return fmt.Sprint("perft ", count), err
}

// unbounded is the top of a number whose limit is the game's to set, or that has none.
const unbounded = math.MaxInt32

func number(what, text string, low, high int) (int, error) {
	n, err := strconv.Atoi(text)
	switch {
	case err == nil && n >= low && n <= high:
		return n, nil
	case high == unbounded && n > high:
		return 0, fmt.Errorf("%s cannot be as large as %.40q", what, text)
	case high == unbounded:
		return 0, fmt.Errorf("%s is a whole number from %d up, not %.40q", what, low, text)
	}
	return 0, fmt.Errorf("%s is a whole number from %d to %d, not %.40q", what, low, high, text)
}

func list(word string, moves []string) string {
	return strings.Join(append([]string{word}, moves...), " ")
}
