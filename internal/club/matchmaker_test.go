package club

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/postgrestest"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestSeekersAtSeveralServersEachGetOneMatch(t *testing.T) {
	database := postgrestest.Start(t)
	t.Cleanup(database.Close)
	url := database.NewDatabase(t)
	var servers [2]*Club
	for i := range servers {
		store, err := sqlstore.OpenPostgres(t.Context(), url)
		check.NoError(t, err)
		servers[i] = Open(store, 0, slog.New(slog.DiscardHandler))
		t.Cleanup(func() {
			servers[i].Close()
			_ = store.Close()
		})
	}
	ctx, giveUp := context.WithTimeout(t.Context(), time.Minute)
	defer giveUp()

	var found [12]Search
	var all sync.WaitGroup
	for i := range found {
		all.Go(func() {
			person, poll := identity.NewPerson(fmt.Sprint("seeker-", i)), time.Tick(50*time.Millisecond)
			for step := i; !found[i].Found; step++ {
				var err error
				found[i], err = servers[step%len(servers)].Matchmaker.Seek(ctx, person, SearchRequest{Game: "aeroplane"}, func() error { return nil })
				if err != nil {
					t.Error(err)
					return
				}
				<-poll
			}
		})
	}
	all.Wait()

	seated := map[string][]string{}
	for i, search := range found {
		seated[search.Match] = append(seated[search.Match], fmt.Sprint("seeker-", i))
	}
	check.Equal(t, "the matches", len(seated), len(found)/2)
	for id, players := range seated {
		view, err := servers[0].Hall.ReadView(ctx, id, players[0])
		check.NoError(t, err)
		check.Equal(t, "a match", []any{len(players), len(view.You), view.Status}, []any{2, 1, match.StatusPlaying})
	}
	left, err := servers[0].Inbox.store.Listed(ctx, maxOpenTables)
	check.NoError(t, err)
	check.Equal(t, "the tables left over", len(left), 0)
}
