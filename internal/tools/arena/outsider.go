package arena

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// outsider is a program that speaks the engine protocol.
type outsider struct {
	player  Player
	timeout time.Duration
	stderr  io.Writer
	// process is nil until the first match, and after a forfeit.
	process *process
}

func (o *outsider) begin(ctx context.Context, gameName, options string) (err error) {
	if o.process == nil {
		if o.process, err = startProcess(o.player.command, o.stderr); err != nil {
			return fmt.Errorf("did not start: %w", err)
		}
	}
	_, err = o.ask(ctx, "new "+gameName+" "+options, "ok")
	return err
}

func (o *outsider) follow(ctx context.Context, move string) error {
	_, err := o.ask(ctx, "play "+move, "ok")
	return err
}

func (o *outsider) choose(ctx context.Context, t turn) (string, error) {
	line, err := goLine(o.player.bot, t)
	if err != nil {
		return "", err
	}
	return o.ask(ctx, line, "best")
}

func (o *outsider) stop() {
	if o.process != nil {
		o.process.stop()
		o.process = nil
	}
}

// ask sends a line, and returns what follows the word that the reply must start with.
func (o *outsider) ask(ctx context.Context, line, due string) (string, error) {
	command, _, _ := strings.Cut(line, " ")
	reply, err := o.process.exchange(ctx, line, o.timeout)
	if err != nil {
		return "", fmt.Errorf("was sent %q and %w", command, err)
	}
	words := strings.Fields(strings.TrimPrefix(reply, "\uFEFF"))
	if len(words) == 0 || !strings.EqualFold(words[0], due) {
		return "", fmt.Errorf("was sent %q and answered %.200q, not %q", command, reply, due)
	}
	return strings.Join(words[1:], " "), nil
}

// goLine asks for a move, with all that a bot without rules needs to pick one.
func goLine(bot game.Bot, t turn) (string, error) {
	moves, err := game.Offered(t.state, t.roll)
	if err != nil {
		return "", err
	}
	standing := t.state.Standing()
	var tally struct {
		ShotClock int `json:"shot_clock"`
		Round     *struct{ Clock int }
	}
	if err := json.Unmarshal(standing.Tally, &tally); err != nil {
		return "", err
	}
	clocks := "shot-clock=none"
	if tally.ShotClock > 0 {
		clocks = fmt.Sprint("shot-clock=", tally.ShotClock)
	}
	if tally.Round != nil {
		clocks += fmt.Sprint(" round-clock=", tally.Round.Clock)
	}
	score := make([]string, len(t.seats))
	for i, seat := range t.seats {
		score[i] = strconv.Itoa(standing.Score[seat])
	}
	return fmt.Sprintf("go %s%s%s%sseed=%d position=%s score=%s %s moves %s",
		setting("roll", t.roll), setting("level", bot.Level), setting("ms", int(bot.Time.Milliseconds())), setting("nodes", bot.Nodes),
		t.seed, standing.Position, strings.Join(score, "-"), clocks, strings.Join(moves, " ")), nil
}

// setting is empty for one that is not set.
func setting(name string, value int) string {
	if value == 0 {
		return ""
	}
	return fmt.Sprintf("%s=%d ", name, value)
}
