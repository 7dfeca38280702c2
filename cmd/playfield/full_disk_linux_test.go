package main

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// A limit on the size of files stands in for a full disk.
func TestAServerThatCannotWriteStopsItsClocksAndIsNotReady(t *testing.T) {
	server := launch(t, regexp.MustCompile("cannot be written to"), t.TempDir()).await(t)
	ada := server.As(adaToken)
	match := ada.Create(t, `{"game":"aeroplane","turn_seconds":60,"players":{"blue":"me","green":"me"}}`)
	if err := unix.Prlimit(server.command.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1, Max: 1}, nil); err != nil {
		t.Fatal(err)
	}
	if reply := ada.Send(t, servertest.Route("POST", match.ID, "/actions"), `{"seq":1,"action":"roll"}`); reply.Status != http.StatusInsufficientStorage {
		t.Fatalf("a roll gets %d", reply.Status)
	}
	if timer := ada.Get(t, match.ID).Timer; timer.Running {
		t.Errorf("the timer is %+v", timer)
	}
	if reply := ada.Send(t, "GET /readyz", nil); reply.Status != http.StatusServiceUnavailable || !strings.Contains(reply.Body, "disk-unwritable") {
		t.Errorf("/readyz says %d, %s", reply.Status, reply.Body)
	}
}
