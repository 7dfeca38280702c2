package server

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const sitePassword = "żółw 100% й"

func private(c *Config) { c.Password, c.OpenTables, c.OutsideBots = sitePassword, true, true }

func TestEveryWayToStartNeedsThePassword(t *testing.T) {
	f := serve(t, private)
	for route, c := range map[string]struct {
		body   string
		status int
	}{
		"POST /api/v1/matches":     {openTable, http.StatusCreated},
		"POST /api/v1/tournaments": {`{"game":"football","minutes":30}`, http.StatusCreated},
		"POST /api/v1/search":      {`{"game":"football"}`, http.StatusOK},
		"POST /api/v1/bots":        {`{"name":"kicker"}`, http.StatusNoContent},
		"POST /site/matches":       {`not a log`, http.StatusBadRequest},
	} {
		f.wantProblem(f.ada.Send(f, route, c.body), http.StatusForbidden, "password-needed")
		f.wantProblem(f.ada.With(passwordHeader, "%").Send(f, route, c.body), http.StatusForbidden, "wrong-password")
		f.want(route, f.ada.With(passwordHeader, sitePassword).Send(f, route, c.body).Status, c.status)
	}
}

func TestGuestsAndEntrantsNeedNoPassword(t *testing.T) {
	f := serve(t, private)
	host := f.ada.With(passwordHeader, sitePassword)
	view := f.bo.Act(f, host.Create(f, openTable), join)
	view = f.bo.Act(f, view, match.Action{Action: match.Resign})
	view = f.ada.Act(f, view, match.Action{Action: match.Rematch})
	if view.Rematch == "" {
		view = f.bo.Act(f, view, match.Action{Action: match.Accept})
	}
	f.want("the guest's seats in the rematch", len(f.bo.Get(f, view.Rematch).You), 1)

	cup := servertest.Call[TournamentReply](f, host, "POST /api/v1/tournaments", `{"game":"football","minutes":30}`)
	cup = servertest.Call[TournamentReply](f, f.bo, "POST /api/v1/tournaments/"+cup.ID+"/actions", `{"action":"join","name":"Bo"}`)
	f.want("the entrants", len(cup.Entrants), 1)
}

func TestAPasswordIsTakenAsKeyboardsAndBrowsersSendIt(t *testing.T) {
	f := serve(t, private)
	for typed, status := range map[string]int{
		" żółw 100% й ": http.StatusCreated, "z\u0307o\u0301łw １００% и\u0306": http.StatusCreated,
		"Żółw  100% й": http.StatusCreated, "żółw 100% Й": http.StatusForbidden, "żółw100% й": http.StatusForbidden, " ": http.StatusForbidden,
	} {
		f.want(typed, f.ada.With(passwordHeader, url.PathEscape(typed)).Send(f, "POST /api/v1/matches", openTable).Status, status)
	}
}

func TestGuessesAtThePasswordAreLimited(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		try := func(password string) servertest.Reply {
			return f.ada.With(passwordHeader, password).Send(f, "POST /api/v1/matches", openTable)
		}
		for range DefaultLimits().Passwords {
			f.wantProblem(try(""), http.StatusForbidden, "password-needed")
			f.want("the right one", try(sitePassword).Status, http.StatusCreated)
			f.wantProblem(try("guess"), http.StatusForbidden, "wrong-password")
		}
		limited := f.wantProblem(try(sitePassword), http.StatusTooManyRequests, "too-many-passwords")
		f.want("the wait", limited.RetryAfter, 30)
		time.Sleep(31 * time.Second)
		f.want("after it", try(sitePassword).Status, http.StatusCreated)
	}, private)
}

func TestOthersGuessesLockOutNobodyWhoHasGivenThePassword(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		try := func(who servertest.Client, password string) int {
			return who.With(passwordHeader, password).Send(f, "POST /api/v1/matches", openTable).Status
		}
		nobody := f.ada.As("")
		f.want("at first", []int{try(f.ada, sitePassword), try(nobody, sitePassword)}, []int{201, 201})
		for range DefaultLimits().Passwords {
			try(f.bo, "guess")
		}
		f.want("Ada, Bo, Bo again and a caller without a token",
			[]int{try(f.ada, sitePassword), try(f.bo, sitePassword), try(f.bo, sitePassword), try(nobody, sitePassword)}, []int{201, 429, 429, 429})
		f.want("guessing with Ada's token", []int{try(f.ada, "guess"), try(f.ada, sitePassword)}, []int{429, 429})
	}, private)
}
