package server

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/garble"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// realRequests go in this order, each as Ada unless it begins with Bo. A GET has its query as JSON.
var realRequests = []string{
	`POST /api/v1/bots {"name":"Kicker","games":["football"],"key":""}`,
	`Bo POST /api/v1/matches {"game":"football","options":"contest,rounds=2","players":{"home":"me","away":"bot:Kicker"},"aids":{"home":"aim"}}`,
	`POST /api/v1/matches {"game":"aeroplane","options":"rebound=fly,planes=1","position":"27/3/5/-/blue","turn_seconds":5,"await_seeds":true,"public":true,
		"players":{"blue":"me","yellow":"me","green":"bot:1"},"names":{"blue":"Ada"},"pictures":{"blue":"fox"},"profiles":{"yellow":"$bo"}}`,
	`POST /site/matches/$match/seats {"seat":"yellow","token":"$laptop","name":"Cy","picture":"owl","seed":"s"}`,
	`Bo POST /api/v1/matches/$match/actions {"seq":$seq,"action":"join","id":"a","seat":"green","name":"Bo","picture":"fox","seed":"s"}`,
	`POST /api/v1/matches/$match/actions {"seq":$seq,"action":"roll"}`,
	`GET /api/v1/matches/$match/consequence {"action":"resign","seat":"blue"}`,
	`POST /site/matches/$match/people {"tokens":["$bo",""]}`,
	`POST /site/awaited {"tokens":["$bo",""]}`,
	`POST /api/v1/matches {"game":"football","pace":"days","rated":true,"turn_seconds":86400,"players":{"home":"me","away":"open"},
		"invite":{"away":{"match":"$match","seat":"green"}}}`,
	`GET /api/v1/inbox {"finished":false,"after":"0.946684800000.$match","limit":2}`,
	`POST /api/v1/search {"game":"aeroplane","name":"Ada","picture":"fox","bot":true}`,
	`POST /site/profile [{"name":"profile","revision":2,"body":"{}"},{"name":"pitch/1/a","revision":1,"body":""}]`,
	`POST /site/profile/links {"token":"$laptop"}`,
	`POST /site/notices/off {"endpoint":"https://push.example.com/1","except":["ada"]}`,
	`GET /api/v1/tournaments/plan {"game":"aeroplane","entrants":9,"minutes":40,"format":"swiss","table_size":3,"teams":false,"rounds":2,"options":"planes=1"}`,
	`POST /api/v1/tournaments {"name":"3b","game":"football","format":"round-robin","pace":"days","round_days":2,"options":"contest"}`,
	`Bo POST $tournament/actions {"action":"join","id":"a","name":"Bo","picture":"owl"}`,
	`POST $tournament/actions {"action":"add","name":"Cardboard"}`,
	`POST $tournament/actions {"action":"claim","entrant":2,"name":"Ada"}`,
	`POST $tournament/actions {"action":"start","format":"swiss","minutes":30}`,
	`POST $tournament/actions {"action":"extend","round":1,"minutes":1}`,
	`POST $tournament/actions {"action":"result","round":1,"table":1,"places":[1,2],"scores":[3,0]}`,
	`GET $tournament/events {"since":1}`,
}

// fuzzSite gives a test an open table and a tournament, and fails if the site has logged an error or can no longer show them.
func fuzzSite(f *testing.F, test func(f *fixture, fill, garbled func(string) string)) {
	garble.Fuzz(f, func(t *testing.T, garbled func(string) string) {
		inFakeTime(t, func(f *fixture) {
			id := f.ada.Create(f, `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","yellow":"open","green":"open"}}`).ID
			tournament := tournamentsPath + "/" + servertest.Call[TournamentReply](f, f.ada, "POST "+tournamentsPath, `{"game":"aeroplane"}`).ID
			fill := func(text string) string {
				return strings.NewReplacer("$match", id, "$seq", fmt.Sprint(f.ada.Get(f, id).Seq), "$tournament", tournament, "$bo", boToken, "$laptop", laptopToken).Replace(text)
			}
			test(f, fill, garbled)
			time.Sleep(clientTimeout)
			for _, path := range []string{inboxPath, "/site/history", "/site/profile", botsPath, tournamentsPath, tournament, tournament + "/records"} {
				f.want(path, f.ada.Send(f, "GET "+path, nil).Status, http.StatusOK)
			}
			if log, err := os.ReadFile(filepath.Join(f.folder, "log")); err != nil || strings.Contains(string(log), "level=ERROR") {
				f.Errorf("%s %v", log, err)
			}
		}, func(c *Config) { c.OpenTables, c.OutsideBots = true, true })
	})
}

// A refusal blames the request, names its cause and stores nothing.
func FuzzRequests(f *testing.F) {
	fuzzSite(f, func(f *fixture, fill, garbled func(string) string) {
		db, err := sql.Open("sqlite", filepath.Join(f.folder, "test.db"))
		f.must(err)
		defer db.Close()
		commits := func() (version int) {
			synctest.Wait()
			f.must(db.QueryRow(`PRAGMA data_version`).Scan(&version))
			return version
		}
		unchanged := true
		for _, request := range realRequests {
			client := f.ada
			request, byBo := strings.CutPrefix(fill(request), "Bo ")
			if byBo {
				client = f.bo
			}
			at := strings.IndexAny(request, "[{")
			route, body := request[:at-1], garbled(request[at:])
			unchanged = unchanged && body == request[at:]
			before := commits()
			reply := sendAsBodyOrQuery(f, client, route, body)
			if reply.Status < http.StatusBadRequest {
				continue
			}
			var p Problem
			if json.Unmarshal([]byte(reply.Body), &p) != nil || p.Code == "" || p.Detail == "" || p.Status >= http.StatusInternalServerError || unchanged {
				f.Errorf("%s %s gives %s", route, body, reply.Body)
			}
			if commits() != before {
				f.Errorf("%s %s has stored something, and gives %s", route, body, reply.Body)
			}
			// The later requests need this one.
			sendAsBodyOrQuery(f, client, route, request[at:])
		}
	})
}

func sendAsBodyOrQuery(f *fixture, client servertest.Client, route, body string) servertest.Reply {
	if !strings.HasPrefix(route, "GET") {
		return client.Send(f, route, body)
	}
	var values map[string]json.RawMessage
	_ = json.Unmarshal([]byte(body), &values) // What is no object gives no query.
	query := url.Values{}
	for name, value := range values {
		text := string(value)
		_ = json.Unmarshal(value, &text) // A text loses its quotes.
		query.Set(name, text)
	}
	return client.Send(f, route+"?"+query.Encode(), nil)
}

// A socket answers in JSON, and closes only after saying why.
func FuzzSocketMessages(f *testing.F) {
	const hello, ping = `{"token":"` + adaToken + `","looking":true}`, `{"action":"ping","id":"p"}`
	fuzzSite(f, func(f *fixture, fill, garbled func(string) string) {
		for _, messages := range [][]string{
			{inboxPath + "/live?open=true", hello, `{"looking":false}`, ping},
			{"$tournament/live", hello, ping},
			{
				"/api/v1/matches/$match/live?patch=true", hello, `{"seq":$seq,"action":"bot","seat":"yellow","level":1}`, `{"seq":$seq,"action":"bot","seat":"green","level":1}`,
				`{"action":"seed","seed":"s"}`, `{"seq":$seq,"action":"roll","id":"a"}`, `{"action":"choices","begun":""}`, `{"seq":$seq,"action":"move","move":"6:b-0"}`,
				`{"seq":$seq,"action":"resign","seat":"blue","expect":{"effect":"lose"}}`, ping,
			},
		} {
			conn, _, err := websocket.Dial(f.Context(), f.ada.URL+fill(messages[0]), &websocket.DialOptions{HTTPClient: f.ada.HTTP}) //nolint:bodyclose // Dial closes it.
			f.must(err)
			var last struct{ Problem *Problem }
			closed := make(chan struct{})
			go func() {
				defer close(closed)
				for _, text, err := conn.Read(f.Context()); err == nil; _, text, err = conn.Read(f.Context()) {
					if last.Problem = nil; json.Unmarshal(text, &last) != nil || last.Problem != nil && last.Problem.Status >= http.StatusInternalServerError {
						f.Errorf("%s sends %s", messages[0], text)
					}
				}
			}()
			for _, message := range messages[1:] {
				text := garbled(fill(message))
				if len(text) > maxMessage {
					continue
				}
				failed := conn.Write(f.Context(), websocket.MessageText, []byte(text)) != nil
				if synctest.Wait(); failed && last.Problem == nil {
					f.Errorf("%s has closed without a word before %s", messages[0], text)
				}
			}
			_ = conn.CloseNow()
			<-closed
		}
	})
}

// The cookie that is set fits a browser, and gives back just the tokens that the page was told.
func FuzzCookie(f *testing.F) {
	f.Add("1."+adaToken+"~"+laptopToken+"."+boToken, `{"profiles":[["`+boToken+`"]],"dropped":["`+adaToken+`"]}`)
	f.Add("2.~..", `{}`)
	f.Fuzz(func(t *testing.T, value, body string) {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, keysPath, strings.NewReader(body))
		r.Header.Set("Cookie", "playfield.keys="+value)
		new(server).serveKeys(w, r)
		set, err := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
		if w.Code != http.StatusOK {
			check.Equal(t, "a refusal's status and cookie", []any{w.Code, err == nil}, []any{http.StatusBadRequest, false})
		} else if err == nil {
			var told Keys
			check.NoError(t, json.Unmarshal(w.Body.Bytes(), &told))
			check.Equal(t, "the tokens", readCookie(set.Value), told.Profiles)
			check.Equal(t, "it fits", len(set.Value) <= maxCookie, true)
		}
	})
}

// Nothing that a visitor writes in X-Forwarded-For changes whose limits apply.
func FuzzForwardedFor(f *testing.F) {
	f.Add("10.0.0.2, [2001:db8::1]:80,unknown")
	f.Add("::ffff:10.0.0.1%eth0,,")
	s := &server{Config: Config{Log: slog.New(slog.DiscardHandler), Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	f.Fuzz(func(t *testing.T, written string) {
		address := func(peer, forwarded string) string {
			return s.addressOf(&http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {forwarded}}})
		}
		check.Equal(t, "without a proxy", address("192.0.2.7:1", written), "192.0.2.7")
		check.Equal(t, "behind one", address("10.0.0.1:1", written+", 192.0.2.7:1"), "192.0.2.7")
		counted := address("10.0.0.1:1", written)
		check.Equal(t, counted+" is an address", parseHop(strings.TrimSuffix(counted, "/64")).IsValid(), true)
	})
}
