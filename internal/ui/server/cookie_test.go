package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// keys posts as a page of the origin does, and returns the answer and the cookie that it sets.
func (f *fixture) keys(origin, cookie string, sent Keys) (Keys, *http.Cookie) {
	f.Helper()
	reply := f.anyone.With("Origin", origin, "Sec-Fetch-Site", "same-origin", "Cookie", cookie).Send(f, "POST "+keysPath, sent)
	kept, err := servertest.Decode[Keys](reply)
	f.must(err)
	set, _ := http.ParseSetCookie(reply.Header.Get("Set-Cookie"))
	return kept, set
}

func TestTheCookieKeepsADevicesTokens(t *testing.T) {
	const origin = "http://games.lan:8080"
	// Browsers hold cookies of this form.
	const stored = "playfield.keys.8080=1." + adaToken + "~" + laptopToken + "." + boToken
	f, ada, bo := serve(t), []string{adaToken, laptopToken}, []string{boToken}

	kept, cookie := f.keys(origin, "", Keys{})
	f.want("a first visit's cookie", cookie == nil && !kept.Found, true)
	_, cookie = f.keys(origin, "", Keys{Profiles: [][]string{ada, bo}})
	f.want("the cookie", cookie.Raw, stored+"; Path=/site/keys; Max-Age=34560000; HttpOnly; SameSite=Strict")

	kept, cookie = f.keys(origin, stored+".damaged", Keys{})
	f.want("what is restored", kept, Keys{Profiles: [][]string{ada, bo}, Found: true})
	f.want("the renewed cookie", cookie.Name+"="+cookie.Value, stored)
	kept, _ = f.keys(origin, stored, Keys{Profiles: [][]string{{adaToken}}, Dropped: bo})
	f.want("what is left", kept.Profiles, [][]string{{adaToken}})

	kept, cookie = f.keys("https://games.example", "playfield.keys=1."+adaToken, Keys{Profiles: [][]string{bo}})
	f.want("the cookie on HTTPS", cookie.Raw, "__Host-playfield.keys=1."+boToken+"; Path=/; Max-Age=34560000; HttpOnly; Secure; SameSite=Strict")
	f.want("a planted cookie counts", kept.Found, false)

	var many Keys
	for range 200 {
		many.Profiles = append(many.Profiles, []string{identity.NewToken()})
	}
	_, cookie = f.keys(origin, stored, many)
	f.want("a full cookie fits, with the first", len(cookie.Name+cookie.Value) < 4096 && strings.Contains(cookie.Value, many.Profiles[0][0]), true)
	f.wantProblem(f.anyone.Send(f, "POST "+keysPath, `{"profiles":[["a;b"]]}`), 400, "bad-request")
	f.wantProblem(f.anyone.Send(f, "POST "+keysPath, `{"profiles":[[]]}`), 400, "bad-request")
}

func TestTheCookieServesNoForeignPageAndNoOtherRoute(t *testing.T) {
	const cookie = "playfield.keys=1." + adaToken
	f := serve(t)
	for _, site := range []string{"cross-site", "same-site"} {
		f.wantProblem(f.anyone.With("Sec-Fetch-Site", site, "Cookie", cookie).Send(f, "POST "+keysPath, Keys{}), 403, "foreign-origin")
	}
	f.wantProblem(f.anyone.With("Cookie", cookie).Send(f, "GET "+keysPath, nil), 405, "wrong-method")
	f.wantProblem(f.anyone.With("Cookie", cookie).Send(f, "DELETE /site/profile", nil), 401, "token-needed")
}

func TestAProxysPasswordIsNoToken(t *testing.T) {
	f := serve(t)
	m := f.twoPlayers()
	for want, headers := range map[string][]string{
		"":      {"Authorization", "Basic ZmFtaWx5OmV4YW1wbGU="},
		"blue":  {"Authorization", "Bearer a.proxys.token", tokenHeader, adaToken},
		"green": {"Authorization", boToken},
	} {
		f.want(headers[1], strings.Join(f.anyone.With(headers...).Get(f, m.ID).You, ""), want)
	}
}
