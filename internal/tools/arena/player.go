package arena

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
)

// Player is a baseline, an outside program or else a built-in bot.
type Player struct {
	name     string
	baseline game.Baseline
	command  []string
	// bot has no seed: each move gets its own.
	bot game.Bot
}

// ParsePlayer reads a baseline's name, bot:LEVEL[,SETTINGS] or exec[,SETTINGS]:COMMAND.
func ParsePlayer(g game.Game, text string) (Player, error) {
	p := Player{name: strings.TrimSpace(text)}
	head, tail, hasTail := strings.Cut(p.name, ":")
	kind := strings.Split(strings.ToLower(head), ",")
	var err error
	p.baseline = g.Baselines()[strings.ToLower(p.name)]
	switch {
	case strings.ContainsAny(p.name, "\r\n"):
		err = errors.New("it must fit on one line")
	case p.baseline != nil:
	case hasTail && strings.EqualFold(head, "bot"):
		p.bot, err = parseBot(strings.Split(strings.ToLower(p.name), ","))
	case hasTail && kind[0] == "exec":
		if p.bot, err = parseSettings(game.Bot{}, kind[1:]); err == nil {
			p.command, err = parseCommand(tail)
		}
	default:
		err = fmt.Errorf("the players of %s are bot:1 to bot:%d, %s and exec:COMMAND",
			g.Info().Name, game.MaxLevel, strings.Join(slices.Sorted(maps.Keys(g.Baselines())), ", "))
	}
	if err != nil {
		return Player{}, fmt.Errorf("player %.80q: %w", text, err)
	}
	return p, nil
}

// ParseProgram is ParsePlayer for a program that must exist, and may play any game.
func ParseProgram(text string) (Player, error) {
	if !strings.HasPrefix(strings.ToLower(strings.TrimSpace(text)), "exec") || !strings.Contains(text, ":") {
		return Player{}, fmt.Errorf("player %.80q: a program is given as exec:COMMAND", text)
	}
	p, err := ParsePlayer(games.All()[0], text)
	if err == nil {
		err = p.check()
	}
	return p, err
}

// Command is nil unless the player is a program.
func (p Player) Command() []string { return p.command }

func parseBot(parts []string) (game.Bot, error) {
	sitter, _, err := match.ParseBot(strings.TrimSpace(parts[0]))
	if err != nil {
		return game.Bot{}, err
	}
	return parseSettings(game.Bot{Level: sitter.Level}, parts[1:])
}

func parseSettings(bot game.Bot, settings []string) (_ game.Bot, err error) {
	for _, setting := range settings {
		switch name, value, _ := strings.Cut(strings.TrimSpace(setting), "="); name {
		case "level":
			bot.Level, err = parseCount(name, value, game.MaxLevel)
		case "nodes":
			bot.Nodes, err = parseCount(name, value, math.MaxInt32)
		case "ms":
			var ms int
			ms, err = parseCount(name, value, math.MaxInt32)
			bot.Time = time.Duration(ms) * time.Millisecond
		default:
			err = fmt.Errorf("unknown setting %.40q: the settings are level, nodes and ms", name)
		}
		if err != nil {
			break
		}
	}
	return bot, err
}

func parseCount(name, text string, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("%s is a whole number from 1 to %d, not %.40q", name, most, text)
	}
	return n, nil
}

func parseCommand(text string) ([]string, error) {
	parser := shellwords.NewParser()
	words, err := parser.Parse(text)
	switch {
	case err != nil:
		return nil, errors.New("the command has an open quote, or a bracket that needs quoting")
	case parser.Position >= 0:
		return nil, errors.New("no shell runs the command; for pipes and redirection, use sh -c '…'")
	case len(words) == 0:
		return nil, errors.New("a command must follow the colon")
	}
	return words, nil
}

// check finds a mistyped program before it can forfeit every match.
func (p Player) check() error {
	if p.command == nil {
		return nil
	}
	if _, err := exec.LookPath(p.command[0]); err != nil {
		return fmt.Errorf("player %.80q: %w", p.name, err)
	}
	return nil
}

// contestant is a Player at work. It plays one match at a time, in all of its seats.
type contestant interface {
	// Begin and Follow tell it of a new match and of each move.
	Begin(ctx context.Context, gameName, options string, start game.State) error
	Follow(ctx context.Context, move string) error
	Choose(ctx context.Context, t Turn) (string, error)
	// Stop frees what it holds. It can then begin again.
	Stop()
}

// Turn is all that a player may know when it chooses.
type Turn struct {
	State game.State
	Seats []string
	Roll  int
	Seed  uint64
}

// NewSeed draws a Turn's seed. It has 53 bits, so that a bot in any language can hold it exactly.
func NewSeed(random func() uint64) uint64 { return random() >> 11 }

func (a *Arena) newContestant(p Player) contestant {
	if p.command != nil {
		return p.Program(a.config.Timeout, a.config.Stderr)
	}
	return insider{p}
}

// insider is a built-in bot or a baseline. It remembers nothing between moves.
type insider struct{ player Player }

func (insider) Begin(context.Context, string, string, game.State) error { return nil }
func (insider) Follow(context.Context, string) error                    { return nil }
func (insider) Stop()                                                   {}

func (i insider) Choose(ctx context.Context, t Turn) (string, error) {
	if i.player.baseline != nil {
		return i.player.baseline(t.State, t.Roll, rand.New(rand.NewPCG(t.Seed, 0)))
	}
	bot := i.player.bot
	bot.Seed = t.Seed
	return t.State.Suggest(ctx, bot, t.Roll)
}
