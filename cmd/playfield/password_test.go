//go:build unix

package main

import (
	"bufio"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

func TestAPrivateSiteTakesABotThatGivesItsPassword(t *testing.T) {
	data := t.TempDir()
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	if out := run(t, 2, data, "--password", " "); !strings.Contains(out, "1 to 100 characters") {
		t.Errorf("with an empty password: %s", out)
	}
	site := start(t, data, "--password", "сезам", "--outside-bots")
	if page := site.Send(t, "GET /", nil).Body; !strings.Contains(page, `"password":true`) || strings.Contains(page, "сезам") {
		t.Errorf("the page is %s", page)
	}
	connect := []string{"connect", site.URL, "exec:playfield engine"}
	if out := run(t, 1, data, connect...); !strings.Contains(out, "with --password") {
		t.Errorf("without the password: %s", out)
	}
	bot := process{command: playfield(data, append(connect, "--password", "сезам")...)}
	out, err := bot.command.StdoutPipe()
	check.NoError(t, err)
	check.NoError(t, bot.command.Start())
	defer bot.kill()
	if line, err := bufio.NewReader(out).ReadString('\n'); !strings.HasSuffix(line, "connected as playfield\n") {
		t.Errorf("the first line is %q, %v", line, err)
	}
}
