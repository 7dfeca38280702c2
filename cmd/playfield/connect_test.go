//go:build unix

package main

import (
	"bufio"
	"os"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

func TestAKilledBotComesBackAsItselfAtAnyServer(t *testing.T) {
	onBoth(t, func(t *testing.T, newData func(*testing.T) string) {
		data := newData(t)
		site := start(t, data, "--bot-key", "sesame")
		other := site
		if strings.Contains(data, "://") {
			other = start(t, data, "--bot-key", "sesame")
		}
		t.Setenv("XDG_DATA_HOME", t.TempDir())
		if out := run(t, 1, data, "connect", site.URL, "exec:playfield engine"); !strings.Contains(out, "give its key") {
			t.Errorf("without the key: %s", out)
		}
		connect := func(to process) process {
			bot := process{command: playfield(data, "connect", to.URL+"/", "exec,level=1:playfield engine", "--bot-key", "sesame")}
			bot.command.Stderr = os.Stderr
			out, err := bot.command.StdoutPipe()
			check.NoError(t, err)
			check.NoError(t, bot.command.Start())
			t.Cleanup(bot.kill)
			if line, err := bufio.NewReader(out).ReadString('\n'); !strings.HasSuffix(line, "connected as playfield\n") {
				t.Fatalf("the first line is %q, %v", line, err)
			}
			return bot
		}
		connect(site).kill()
		ada := site.As("ada-ada-ada-ada-ada-ada")
		view := ada.Step(t, ada.Create(t, `{"game":"football","players":{"home":"me","away":"bot:playfield"}}`))
		connect(other)
		reply := ada.Follow(t, view.ID, "since=3").Next()
		check.Equal(t, "the next event", []any{string(reply.Type), reply.Seat}, []any{"move", "away"})
	})
}
