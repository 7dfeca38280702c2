package cli

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestAStopDuringTheStartIsNoFailure(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	command := serveCommand()
	command.SetArgs([]string{"--no-open", "--listen=127.0.0.1:0", "--data", t.TempDir()})
	if err := command.ExecuteContext(ctx); err != nil {
		t.Error(err)
	}
}

func TestABusyPortComesWithAdvice(t *testing.T) {
	f := serveFlags{listen: "127.0.0.1:0", listenGiven: true}
	first, err := f.openListener()
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	f.listen = first.Addr().String()
	if _, err := f.openListener(); err == nil || !strings.Contains(err.Error(), "another port with --listen") {
		t.Errorf("the error is %v", err)
	}
}

func TestASocketOutlivesTheHTTPTimeoutsButNotTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		log := slog.New(slog.DiscardHandler)
		config := server.Config{Store: s, Club: club.Open(s, 0, log), Log: log, Limits: server.DefaultLimits()}
		defer config.Close()
		listener, client := servertest.Pipes(t)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		served := make(chan error, 1)
		go func() { served <- serveUntilDone(ctx, listener, config) }()

		view := client.Create(t, `{"game":"aeroplane","players":{"blue":"me","green":"me"}}`)
		client = client.As(view.Token)
		messages := client.Follow(t, view.ID, "since=1").Drain()
		time.Sleep(time.Hour)
		client.Step(t, view)
		if m := <-messages; m.Type != match.Rolled {
			t.Errorf("after an hour the socket gives %+v", m)
		}

		stop()
		if err := <-served; err != nil {
			t.Error(err)
		}
		if m, open := <-messages; open {
			t.Errorf("after the shutdown the socket gives %+v", m)
		}
	})
}
