package server

import (
	"database/sql"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

// Each request mends one fault of the one before.
func TestRefusalsComeInOrder(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		const staleAndIllegal, illegal = `{"seq":1,"action":"move","move":"1:b-0"}`, `{"seq":2,"action":"move","move":"1:b-0"}`
		match, nowhere := f.twoPlayers(), actions(table.View{ID: "nowhere"})
		for range 8 {
			f.anyone.Send(f, "GET /healthz", nil)
		}
		f.wantProblem(f.anyone.Send(f, nowhere, staleAndIllegal+strings.Repeat(" ", maxBody)), 413, "too-big")
		f.wantProblem(f.anyone.Send(f, nowhere, staleAndIllegal), 429, "too-fast")
		time.Sleep(time.Minute)
		f.wantProblem(f.anyone.As("short").Send(f, nowhere, staleAndIllegal), 404, "no-such-match")
		f.wantProblem(f.anyone.As("short").Send(f, actions(match), staleAndIllegal), 401, "bad-token")
		unidentified := f.anyone.Send(f, actions(match), staleAndIllegal)
		f.wantProblem(unidentified, 401, "token-needed")
		f.want("the challenge", unidentified.Header.Get("WWW-Authenticate"), "Bearer")
		f.wantProblem(f.anyone.As(adaToken+"x").Send(f, actions(match), staleAndIllegal), 403, "not-a-player")
		f.wantProblem(f.bo.Send(f, actions(match), staleAndIllegal), 403, "not-your-seat")
		f.wantProblem(f.ada.Send(f, actions(match), staleAndIllegal), 409, "stale-seq")
		f.want("the rule", f.wantProblem(f.ada.Send(f, actions(match), illegal), 422, "illegal-move").Illegal.Rule, 2)
	}, func(c *Config) { c.Limits.Requests = 10 })
}

func TestRequestsThatCannotBeReadAreProblemsToo(t *testing.T) {
	f := serve(t)
	match := f.twoPlayers()
	for _, body := range []string{"", "{", "[]", `{"seq":"two","game":2}`, `{"seq":1e99,"players":[]}`, "\xff"} {
		f.wantProblem(f.ada.Send(t, create, body), 400, "bad-request")
		f.wantProblem(f.ada.Send(t, actions(match), body), 400, "bad-request")
	}
	for _, rest := range []string{"/events?since=-1", "/events?since=x", "/preview", "/live?since=x", "/live?since=-1"} {
		f.wantProblem(f.ada.Send(t, get(match, rest), nil), 400, "bad-request")
	}
	f.wantProblem(f.ada.Send(t, create, "{}"), 422, "unknown-game")
	f.wantProblem(f.ada.Send(t, get(match, "/live"), nil), 426, "websocket-needed")
	f.wantProblem(f.ada.Send(t, "GET /api/v2/matches", nil), 404, "no-such-route")
	wrong := f.ada.Send(t, get(match, "/actions"), nil)
	f.wantProblem(wrong, 405, "wrong-method")
	f.want("the methods", wrong.Header.Get("Allow"), "POST")
}

func TestEveryRouteUnderAnUnknownMatchIsNotFound(t *testing.T) {
	f := serve(t)
	for _, rest := range []string{"", "/events", "/record", "/moves", "/choices", "/preview?move=pass", "/live"} {
		f.wantProblem(f.ada.Send(t, get(table.View{ID: "no%00where"}, rest), nil), 404, "no-such-match")
	}
}

func TestAFailureIsLoggedWithoutTokenOrSecret(t *testing.T) {
	f := serve(t)
	match := f.twoPlayers()
	db, err := sql.Open("sqlite", filepath.Join(f.folder, "test.db"))
	f.must(err)
	defer db.Close()
	_, err = db.Exec(`CREATE TRIGGER broken BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'inner words'); END`)
	f.must(err)

	problem := f.wantProblem(f.ada.Send(t, actions(match), `{"seq":2,"action":"roll"}`), 500, "internal")
	f.want("the cause is shown", strings.Contains(problem.Detail, "inner words"), false)
	f.want("on a socket", f.ada.Follow(t, match.ID, "").Ask(`{"seq":2,"action":"roll"}`).Problem.Code, "internal")

	header, _, err := f.config.Store.Read(t.Context(), match.ID, 0)
	f.must(err)
	log, err := os.ReadFile(filepath.Join(f.folder, "log"))
	f.must(err)
	for text, logged := range map[string]int{"inner words": 1, adaToken: 0, header.Secret: 0} {
		f.want("how often the log has "+text, strings.Count(string(log), text), logged)
	}
	stored, err := os.ReadFile(filepath.Join(f.folder, "test.db-wal"))
	f.must(err)
	for text, kept := range map[string]bool{match.ID: true, adaToken: false} {
		f.want("whether the database has "+text, strings.Contains(string(stored), text), kept)
	}
}

func TestDiskFaultsAreExplained(t *testing.T) {
	f := serve(t)
	for cause, code := range map[error]string{sqlstore.ErrFull: "disk-full", sqlstore.ErrUnwritable: "disk-unwritable"} {
		p := (&server{Config: f.config}).problemFor(t.Context(), fmt.Errorf("%w (in /private/path)", cause))
		f.want("the problem", []any{p.Status, p.Code, p.Detail}, []any{507, code, "nothing was changed: " + cause.Error()})
	}
}

func TestEachCauseOfAnOutageIsLoggedOnceInAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		s := &server{Config: Config{Log: slog.New(slog.NewTextHandler(&log, nil))}}
		for range 2 {
			for _, cause := range []string{"too many connections", "shutting down", "too many connections"} {
				_ = s.problemFor(t.Context(), fmt.Errorf("%w (%s)", matchlog.ErrUnavailable, cause))
			}
			time.Sleep(2 * failureWindow)
		}
		if strings.Count(log.String(), "too many connections") != 2 || strings.Count(log.String(), "shutting down") != 2 {
			t.Errorf("the log has\n%s", &log)
		}
	})
}
