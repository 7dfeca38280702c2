package arena

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/tests/fakebot"
)

func TestMain(m *testing.M) { fakebot.Main(m, beProgram) }

func beProgram(manner string) {
	switch manner {
	case "child":
		hang()
	case "parent":
		child := exec.Command(os.Args[0], fakebot.Flag, "child")
		child.Stderr = os.Stderr
		if child.Start() == nil {
			fmt.Fprintln(os.Stderr, "started a child")
		}
		defer hang()
	}
	lines := bufio.NewReader(os.Stdin)
	for line, err := lines.ReadString('\n'); err == nil; line, err = lines.ReadString('\n') {
		fmt.Println(reply(manner, strings.TrimSpace(line)))
	}
}

func reply(manner, line string) string {
	if manner == "echoes" || manner == "asks-for-the-pitch" {
		_, _ = io.WriteString(os.Stderr, line+"\n")
	}
	if manner == "asks-for-the-pitch" && strings.HasPrefix(line, "new ") {
		return "ok pitch"
	}
	_, moves, isGo := strings.Cut(line, " moves ")
	if !isGo {
		if manner == "dies-once" && strings.HasSuffix(line, ":pass") && os.Mkdir("died", 0o700) == nil {
			os.Exit(3)
		}
		return "ok"
	}
	switch manner {
	case "hangs":
		hang()
	case "dies":
		os.Exit(3)
	case "babbles":
		return "thinking\x1b[2J"
	case "floods":
		return strings.Repeat("x", 2*maxReply)
	case "blunders":
		return "best 6:40-46"
	case "loads-the-die":
		return "best 6:b-0"
	}
	return "BEST  " + strings.Fields(moves)[0] + "\r"
}

// hang outlasts any test, but not for ever, in case the arena fails to end it.
func hang() { <-time.After(5 * time.Minute) }
