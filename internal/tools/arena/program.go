package arena

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
)

// Program is an outside program that speaks the engine protocol. It follows one match at a time.
// After an error, only Stop may follow.
type Program struct {
	player  Player
	timeout time.Duration
	stderr  io.Writer
	// process is nil until the first match, and after a forfeit.
	process *process
}

// Program returns the player's program, which starts with its first match and has timeout for each reply.
func (p Player) Program(timeout time.Duration, stderr io.Writer) *Program {
	return &Program{player: p, timeout: timeout, stderr: stderr}
}

// Fault is an error of a program's own making.
type Fault struct {
	error
	Forfeit match.Forfeit
}

// Illegal is the Fault of a move that the rules refuse.
func Illegal(move, position string, cause error) error {
	return Fault{fmt.Errorf("played the illegal move %.60q in %s: %w", move, position, cause), match.ForfeitIllegal}
}

// Begin starts a match, and sends its pitch if the program asks for that.
func (p *Program) Begin(ctx context.Context, gameName, options string, start game.State) (err error) {
	if p.process == nil {
		if p.process, err = startProcess(p.player.command, p.stderr); err != nil {
			return Fault{fmt.Errorf("did not start: %w", err), match.ForfeitDied}
		}
	}
	wish, err := p.ask(ctx, "new "+gameName+" "+options, "ok")
	if pitch, has := start.(game.Surveyor); err == nil && has && strings.EqualFold(wish, "pitch") {
		_, err = p.ask(ctx, "pitch "+strings.Join(pitch.Survey(), " "), "ok")
	}
	return err
}

// Arrange follows Begin in a match that starts from a position.
func (p *Program) Arrange(ctx context.Context, position string) error {
	_, err := p.ask(ctx, "position "+position, "ok")
	return err
}

// Follow tells of a move.
func (p *Program) Follow(ctx context.Context, move string) error {
	_, err := p.ask(ctx, "play "+move, "ok")
	return err
}

// Choose asks for a move, which may be illegal.
func (p *Program) Choose(ctx context.Context, t Turn) (string, error) {
	line, err := goLine(p.player.bot, t)
	if err != nil {
		return "", err
	}
	return p.ask(ctx, line, "best")
}

// Stop ends the process. The program can then begin again.
func (p *Program) Stop() {
	if p.process != nil {
		p.process.stop()
		p.process = nil
	}
}

// ask sends a line, and returns what follows the word that the reply must start with.
func (p *Program) ask(ctx context.Context, line, due string) (string, error) {
	command, _, _ := strings.Cut(line, " ")
	// A site's text must not become a command of its own.
	if strings.ContainsAny(line, "\r\n") {
		return "", fmt.Errorf("cannot be sent %.200q, which is not one line", line)
	}
	reply, err := p.process.exchange(ctx, line, p.timeout)
	if err != nil {
		return "", fmt.Errorf("was sent %q and %w", command, err)
	}
	words := strings.Fields(strings.TrimPrefix(reply, "\uFEFF"))
	if len(words) == 0 || !strings.EqualFold(words[0], due) {
		return "", Fault{fmt.Errorf("was sent %q and answered %.200q, not %q", command, reply, due), match.ForfeitNonsense}
	}
	return strings.Join(words[1:], " "), nil
}

// goLine asks for a move, with all that a bot without rules needs to pick one.
func goLine(bot game.Bot, t Turn) (string, error) {
	moves, err := game.Offered(t.State, t.Roll)
	if err != nil {
		return "", err
	}
	standing := t.State.Standing()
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
	score := make([]string, len(t.Seats))
	for i, seat := range t.Seats {
		score[i] = strconv.Itoa(standing.Score[seat])
	}
	return fmt.Sprintf("go %s%s%s%sseed=%d position=%s score=%s %s moves %s",
		setting("roll", t.Roll), setting("level", bot.Level), setting("ms", int(bot.Time.Milliseconds())), setting("nodes", bot.Nodes),
		t.Seed, standing.Position, strings.Join(score, "-"), clocks, strings.Join(moves, " ")), nil
}

// setting is empty for one that is not set.
func setting(name string, value int) string {
	if value == 0 {
		return ""
	}
	return fmt.Sprintf("%s=%d ", name, value)
}

// maxCause is in characters, and above any cause that echoes only a move.
const maxCause = 400

// Printable keeps what a program wrote from flooding or steering a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, fmt.Sprintf("%.*s", maxCause, text))
}
