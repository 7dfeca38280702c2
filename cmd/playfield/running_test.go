package main

import (
	"encoding/json"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestMetricsHaveTheirOwnAddress(t *testing.T) {
	server := start(t, t.TempDir(), "--metrics", "127.0.0.1:0")
	line, _ := server.out.ReadString('\n')
	metrics := servertest.Client{URL: strings.TrimSpace(strings.TrimPrefix(line, "metrics on "))}
	ada := server.As(adaToken)
	match := ada.Step(t, ada.Create(t, adaAlone))
	ada.Follow(t, match.ID, "").Next()
	if reply := server.With("Host", "probe.example.org").Send(t, "GET /readyz", nil); reply.Status != http.StatusOK {
		t.Errorf("readiness is %d", reply.Status)
	}
	if reply := server.Send(t, "GET /metrics", nil); strings.Contains(reply.Body, "playfield_") {
		t.Error("the site shows the metrics")
	}

	page := metrics.Send(t, "GET ", nil).Body
	for _, want := range []string{
		"playfield_sockets 1", "playfield_tables 1", "playfield_ready 1", "playfield_commits_total 2",
		`playfield_appends_total{result="stored"} 2`, `playfield_request_seconds_count{code="201",method="post"} 1`,
	} {
		if !strings.Contains(page, "\n"+want+"\n") {
			t.Errorf("the metrics lack %s", want)
		}
	}
}

func TestAServerThatStopsTellsItsSocketsAndItsLog(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be signalled")
	}
	onBoth(t, func(t *testing.T, newData func(*testing.T) string) {
		server := launch(t, regexp.MustCompile("stopping"), newData(t), "--log-format=json", "--log-level=info").await(t)
		socket := server.Follow(t, server.Create(t, adaAlone).ID, "")
		socket.Next()
		if err := server.command.Process.Signal(syscall.SIGTERM); err != nil {
			t.Fatal(err)
		}
		if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway {
			t.Errorf("the socket ends with %v", err)
		}
		if err := server.command.Wait(); err != nil {
			t.Errorf("the server ends with %v", err)
		}
		var line struct{ Level, Msg string }
		if err := json.Unmarshal([]byte(strings.Join(server.logged(), "")), &line); err != nil || line.Level != "INFO" {
			t.Errorf("the log is %s", server.log)
		}
	})
}
