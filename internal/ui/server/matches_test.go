package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestAMatchHasThePromisedFields(t *testing.T) {
	f := serve(t)
	reply := f.anyone.Send(t, create,
		`{"game":"aeroplane","options":"takeoff=6,first=blue","players":{"blue":"me","green":"bot:3","red":"open"}}`)
	match, err := servertest.Decode[map[string]any](reply)
	f.must(err)
	f.want("the status", reply.Status, http.StatusCreated)
	for field, want := range map[string]any{
		"game": "aeroplane", "seq": 1.0, "status": "waiting", "position": "b,b,b,b/-/b,b,b,b/b,b,b,b/blue",
		"turn": "blue", "needs": "roll", "you": []any{"blue"}, "seats": []any{"blue", "green", "red"},
	} {
		f.want(field, match[field], want)
	}

	location := "GET " + reply.Header.Get("Location")
	again := servertest.Call[map[string]any](t, f.anyone.As(match["token"].(string)), location, nil)
	f.want("id, seats and token", []any{again["id"], again["you"], again["token"]}, []any{match["id"], []any{"blue"}, nil})
	f.want("an onlooker's seats", servertest.Call[table.View](t, f.anyone, location, nil).You, []string{})
	f.want("a token for who has one", f.ada.Create(t, oneDevice).Token, "")
}

func TestAGuestFindsATableByItsCodeAndGetsAToken(t *testing.T) {
	f := serve(t)
	made := f.ada.Create(t, openTable)
	wide := strings.Map(func(r rune) rune { return r - '0' + '０' }, made.Code)
	for _, typed := range []string{made.Code, made.Code[:4] + "%20-" + made.Code[4:], wide} {
		f.want("the match", servertest.Call[table.View](t, f.anyone, "GET /api/v1/codes/"+typed, nil).ID, made.ID)
	}
	joined := f.anyone.Act(t, made, join)
	f.want("the guest's seats", f.anyone.As(joined.Token).Get(t, strings.ToUpper(made.ID)).You, []string{"green"})
	f.ada.Act(t, joined, roll)
	f.want("the match for a late watcher", servertest.Call[table.View](t, f.anyone, "GET /api/v1/codes/"+made.Code, nil).ID, made.ID)
}

func TestAProgramWithoutRulesPlaysEveryGameToItsEnd(t *testing.T) {
	f := serve(t)
	short := map[string]string{"football": "pitch=junior,turns=3", "aeroplane": "planes=1"}
	for _, info := range servertest.Call[Games](t, f.anyone, "GET /api/v1/games", nil).Games {
		players := map[string]string{info.Seats[0]: "me", info.Seats[1]: "me"}
		view := f.ada.Create(t, match.Request{Game: info.Name, Options: short[info.Name], Players: players})
		delete(short, info.Name)
		for view.Status != match.StatusOver {
			view = f.ada.Step(t, view)
		}
		last := servertest.Call[table.Update](t, f.anyone, get(view, fmt.Sprint("/events?since=", view.Seq-1)), nil).Events
		f.want("the last event", []any{len(last), last[0].Seq, *last[0].Result}, []any{1, view.Seq, *view.Result})
		f.want("the moves after the end", servertest.Call[match.Moves](t, f.anyone, get(view, "/moves"), nil).Moves, []string{})
		f.wantProblem(f.anyone.Send(t, get(view, "/preview?move=pass"), nil), 422, "match-over")

		record := f.anyone.Send(t, get(view, "/record"), nil)
		f.want("the record's type", record.Header.Get("Content-Type"), "text/plain; charset=utf-8")
		f.want("the record names the game", strings.Contains(record.Body, fmt.Sprintf("[Game %q]", info.Name)), true)
	}
	f.want("the games that are not listed", short, map[string]string{})
}

func TestAnActionSentAgainWithItsIDSucceedsAgain(t *testing.T) {
	f := serve(t)
	view := f.twoPlayers()
	first := f.ada.Act(t, view, match.Action{Action: "roll", ID: "1"})
	again := f.ada.Act(t, view, match.Action{Action: "roll", ID: "1"})
	f.want("seq and roll", []int{again.Seq, again.Roll}, []int{3, first.Roll})
	f.wantProblem(f.ada.Send(t, actions(view), `{"seq":2,"action":"roll","id":"2"}`), 409, "stale-seq")
}

func TestAnUploadedPitchIsPlayedOn(t *testing.T) {
	const yard = "name: yard\n  o-o-R-o-o\n  |X|X|X|X|\nB-V-V-W-V-V-B\n  |X|X|X|X|\n  o-o-R-o-o\n"
	f := serve(t)
	request := match.Request{Game: "football", Pitch: yard, Players: map[string]string{"home": "me", "away": "me"}}
	view := f.ada.Create(t, request)
	f.want("pitch and position", []string{view.Pitch, view.Position}, []string{yard, "-/-/d2/home"})
	view = f.ada.Step(t, f.ada.Step(t, view))
	view = f.ada.Act(t, f.ada.Act(t, view, match.Action{Action: "resign"}), match.Action{Action: "rematch"})
	f.want("the rematch's pitch", f.ada.Get(t, view.Rematch).Pitch, yard)

	request.Pitch = strings.Replace(yard, "W", "V", 1)
	f.wantProblem(f.ada.Send(t, create, request), 422, "bad-options")
}

func TestAPreviewExplainsAMoveAndChangesNothing(t *testing.T) {
	f := serve(t)
	match := f.ada.Create(t, oneDevice)
	type preview struct {
		Illegal *game.Illegal
		Detail  *aeroplanegame.Detail
	}
	legal := servertest.Call[preview](t, f.anyone, get(match, "/preview?move=5:b-0"), nil)
	f.want("a legal move has a route", legal.Illegal == nil && legal.Detail != nil, true)
	f.want("the rule", servertest.Call[preview](t, f.anyone, get(match, "/preview?move=1:b-0"), nil).Illegal.Rule, 2)
	f.wantProblem(f.anyone.Send(t, get(match, "/preview?move=up"), nil), 422, "bad-move")
	f.want("the seq", f.ada.Get(t, match.ID).Seq, 1)
}

func TestNamesStayText(t *testing.T) {
	const name = `<b>Żó"ć\</b> 飞 مريم 🛩️`
	f := serve(t)
	view := f.bo.Act(t, f.ada.Create(t, openTable), match.Action{Action: "join", Name: name + "\n[Result]\x1b"})
	f.want("the name", view.Players["green"].Name, name+" [Result]")
	f.want("the type", f.anyone.Send(t, get(view, ""), nil).Header.Get("Content-Type"), "application/json")
	tag := `[Green "<b>Żó\"ć\\</b> 飞 مريم 🛩️ [Result]"]` + "\n"
	f.want("the name is one tag of the record", strings.Contains(f.anyone.Send(t, get(view, "/record"), nil).Body, tag), true)
}

func TestBodiesAreTakenAsCurlAndWindowsSendThem(t *testing.T) {
	f := serve(t)
	f.ada.With("Content-Type", "application/x-www-form-urlencoded").Create(t, "\uFEFF"+oneDevice+"\r\n")
}

func TestAReactionShowsAtItsSeat(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		match := f.twoPlayers()
		react := servertest.Route("POST", match.ID, "/reactions")
		f.wantProblem(f.anyone.Send(f, react, `{"name":"nice"}`), 401, "token-needed")
		f.want("the status", f.bo.Send(f, react, `{"name":"nice"}`).Status, http.StatusNoContent)
		f.want("the reaction", f.ada.Get(f, match.ID).Players["green"].Reaction.Name, "nice")
	})
}

func TestTablesAreListedOnlyWhereTheOperatorAllowsIt(t *testing.T) {
	for allowed, listed := range map[bool]int{false: 0, true: 1} {
		f := serve(t, func(c *Config) { c.OpenTables = allowed })
		f.ada.Create(t, strings.Replace(openTable, "true", "false", 1))
		public := f.ada.Create(t, openTable)
		lists := servertest.Call[Lobby](t, f.bo, "GET /site/lobby", nil)
		f.want("Bo's and the open tables", []int{len(lists.Mine), len(lists.Open)}, []int{0, listed})

		f.bo.Act(t, public, join)
		forget := "DELETE /site/matches/" + strings.ToUpper(public.ID)
		f.wantProblem(f.anyone.Send(t, forget, nil), 401, "token-needed")
		f.want("the status", f.ada.Send(t, forget, nil).Status, http.StatusNoContent)
		f.want("the match that its host removed", f.bo.Get(t, public.ID).Result.Reason, match.ByAbandonment)
		f.bo.Send(t, servertest.Route("POST", public.ID, "/seen"), nil)
		for mine, player := range []servertest.Client{f.bo, f.ada} {
			lists = servertest.Call[Lobby](t, player, "GET /site/lobby", nil)
			f.want("a player's and the open tables", []int{len(lists.Mine), len(lists.Open)}, []int{mine, 0})
		}
	}
}

func TestQRCodesAreSquare(t *testing.T) {
	f := serve(t)
	rows := servertest.Call[[][]bool](t, f.anyone, "POST /site/qr", qrRequest{"http://localhost/m/abc"})
	f.want("the width", len(rows[0]), len(rows))
	f.wantProblem(f.anyone.Send(t, "POST /site/qr", qrRequest{strings.Repeat("x", maxQRText+1)}), 400, "bad-request")
}
