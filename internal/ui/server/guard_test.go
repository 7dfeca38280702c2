package server

import (
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/ui/server/servertest"
	"github.com/playfield/playfield/internal/ui/site"
)

func withPublicURL(c *Config) { c.PublicURL = &url.URL{Scheme: "https", Host: "play.example.org"} }

func TestEveryReplyHasTheProtectiveHeaders(t *testing.T) {
	f := serve(t)
	for route, status := range map[string]int{"GET /": 200, "GET /healthz": 200, "GET /api/v1/games": 200, "GET /api/none": 404} {
		reply := f.anyone.Send(t, route, nil)
		f.want(route, reply.Status, status)
		for name, want := range map[string]string{
			"Content-Security-Policy": site.ContentPolicy, "X-Content-Type-Options": "nosniff",
			"Referrer-Policy": "same-origin", "Cache-Control": "no-store", "Access-Control-Allow-Origin": "",
		} {
			f.want(name, reply.Header.Get(name), want)
		}
	}
}

func TestAForeignPageHasNoEffectNotEvenOnTheLimits(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		match := f.ada.Create(f, openTable)
		for _, headers := range [][]string{
			{"Origin", "http://other.example"},
			{"Origin", "null"},
			{"Origin", "http://localhost:3000"},
			{"Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "image"},
			{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest", "iframe"},
		} {
			page := f.anyone.With(headers...)
			f.wantProblem(page.Send(f, create, oneDevice), 403, "foreign-origin")
			f.wantProblem(page.Send(f, "GET /api/v1/codes/1", nil), 403, "foreign-origin")
			f.wantProblem(page.Send(f, "GET /", nil), 403, "foreign-origin")
			f.wantProblem(f.refusalToDial(page, match.ID, ""), 403, "foreign-origin")
		}
		form := f.anyone.With("Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
		f.wantProblem(form.Send(f, create, oneDevice), 403, "foreign-origin")
		servertest.Call[any](f, f.bo, "GET /api/v1/codes/"+match.Code, nil)
	}, func(c *Config) { c.Limits.Requests, c.Limits.Guesses = 2, 1 })
}

func TestTheSitesOwnPagesAndLinksToItAreServed(t *testing.T) {
	f := serve(t, withPublicURL)
	for _, headers := range [][]string{
		{"Origin", f.ada.URL}, {"Origin", "https://play.example.org"}, {"Sec-Fetch-Site", "same-origin"},
	} {
		page := f.ada.With(headers...)
		page.Follow(t, page.Create(t, oneDevice).ID, "").Next()
	}
	link := f.anyone.With("Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest", "document")
	f.want("the reply to a link", link.Send(t, "GET /m/abc", nil).Body, "the page")
}

func TestOnlyKnownHostNamesAreAnswered(t *testing.T) {
	f := serve(t, withPublicURL)
	for _, host := range []string{"localhost:8080", "127.0.0.1", "[::1]:80", "laptop", "Laptop.local.", "PLAY.example.org:443"} {
		f.want(host, f.anyone.With("Host", host).Send(t, "GET /", nil).Status, 200)
	}
	for _, host := range []string{"other.example", "localhost.other.example", "127.0.0.1.other.example", "notlocal.example."} {
		f.wantProblem(f.anyone.With("Host", host).Send(t, "GET /", nil), 421, "unknown-host")
		f.want("a health check", f.anyone.With("Host", host).Send(t, "GET /healthz", nil).Body, "ok\n")
	}
}

func TestForwardedAddressesCountOnlyFromAProxy(t *testing.T) {
	s := &server{Config: Config{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:1", "192.0.2.9", "192.0.2.1"},
		{"127.0.0.1:1", "", "127.0.0.1"},
		{"127.0.0.1:1", "nonsense", "127.0.0.1"},
		{"[::ffff:127.0.0.1]:1", "192.0.2.9", "192.0.2.9"},
		{"127.0.0.1:1", "192.0.2.66, 192.0.2.9, 127.0.0.2", "192.0.2.9"},
		{"127.0.0.1:1", "192.0.2.66\n192.0.2.9", "192.0.2.9"},
		{"127.0.0.1:1", "192.0.2.9:5001, 127.0.0.2:80", "192.0.2.9"},
		{"127.0.0.1:1", "[2001:db8::1]:5001", "2001:db8::/64"},
		{"127.0.0.1:1", "[2001:db8::1]", "2001:db8::/64"},
		{"127.0.0.1:1", "2001:db8::1:5001", "2001:db8::/64"},
		{"[2001:db8:1:2:3::4]:1", "", "2001:db8:1:2::/64"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": strings.Split(c.forwarded, "\n")}}
		if got := s.addressOf(request); got != c.want {
			t.Errorf("%s forwarding %q counts as %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
}

func TestAProxyThatIsNotTrustedIsNamedOnce(t *testing.T) {
	var log strings.Builder
	s := &server{Config: Config{Log: slog.New(slog.NewTextHandler(&log, nil))}}
	for _, peer := range []string{"192.0.2.1:1", "172.17.0.1:1", "172.17.0.1:2"} {
		s.addressOf(&http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {"192.0.2.9"}}})
	}
	if strings.Count(log.String(), "\n") != 1 || !strings.Contains(log.String(), "address=172.17.0.1") {
		t.Errorf("the log has %q", &log)
	}
}

func TestEachAddressBehindAProxyHasItsOwnLimits(t *testing.T) {
	f := serve(t, func(c *Config) {
		c.Proxies, c.Limits.NewMatches = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, 1
	})
	f.ada.With("X-Forwarded-For", "192.0.2.1").Create(t, oneDevice)
	f.wantProblem(f.bo.With("X-Forwarded-For", "192.0.2.1").Send(t, create, oneDevice), 429, "too-fast")
	f.bo.With("X-Forwarded-For", "192.0.2.2").Create(t, oneDevice)
}
