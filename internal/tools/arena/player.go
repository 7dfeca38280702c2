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
	switch p.baseline = g.Baselines()[strings.ToLower(p.name)]; {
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
	// begin and follow tell it of a new match and of each move.
	begin(ctx context.Context, gameName, options string) error
	follow(ctx context.Context, move string) error
	choose(ctx context.Context, t turn) (string, error)
	// stop frees what it holds. It can then begin again.
	stop()
}

// turn is all that a contestant may know when it chooses.
type turn struct {
	state game.State
	seats []string
	roll  int
	seed  uint64
}

func (a *Arena) newContestant(p Player) contestant {
	if p.command != nil {
		return &outsider{player: p, timeout: a.config.Timeout, stderr: a.config.Stderr}
	}
	return insider{p}
}

// insider is a built-in bot or a baseline. It remembers nothing between moves.
type insider struct{ player Player }

func (insider) begin(context.Context, string, string) error { return nil }
func (insider) follow(context.Context, string) error        { return nil }
func (insider) stop()                                       {}

func (i insider) choose(ctx context.Context, t turn) (string, error) {
	if i.player.baseline != nil {
		return i.player.baseline(t.state, t.roll, rand.New(rand.NewPCG(t.seed, 0)))
	}
	bot := i.player.bot
	bot.Seed = t.seed
	return t.state.Suggest(ctx, bot, t.roll)
}
