package cli

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/certificate"
)

// A refusal names its flag. An address that is accepted is one that a browser can send, and a proxy can match a visitor. Nothing is opened.
func FuzzServeFlags(f *testing.F) {
	f.Add("", "http://[::1]:8080/games/", "10.0.0.0/8", "requests", 5)
	f.Add("Игры.example.", "", " ::ffff:10.0.0.1", "bots", 1)
	f.Add("play.example.org", "https://Play.example.org:443/a", "fd00::/8", "sockets", 1)
	for _, port := range []string{"", "0443", "65536"} {
		f.Add("", "https://example.org:"+port, "::ffff:10.0.0.0/104", "bots", 1)
	}
	f.Fuzz(func(t *testing.T, domain, publicURL, proxy, limit string, number int) {
		flags := serveFlags{
			domain: domainFlags{domain, ":80", certificate.LetsEncrypt}, listen: defaultListen,
			publicURL: publicURL, proxies: []string{proxy}, limits: map[string]int{limit: number},
		}
		config, err := flags.config()
		if err != nil {
			if _, misused := errors.AsType[usageError](err); !misused || !strings.HasPrefix(err.Error(), "--") {
				t.Errorf("the refusal is %v", err)
			}
			return
		}
		check.Equal(t, "the limit", *limitFields(&config.Limits)[limit], number)
		check.Equal(t, "the proxy can match", config.Proxies[0].Contains(config.Proxies[0].Addr().Unmap()), true)
		if site := config.PublicURL; site != nil {
			again, err := parsePublicURL(site.String())
			check.NoError(t, err)
			check.Equal(t, "the address, read again", again.String(), site.String())
			check.NoError(t, http.NewCrossOriginProtection().AddTrustedOrigin(site.Scheme+"://"+site.Host))
			if port, err := strconv.ParseUint(site.Port(), 10, 16); strings.HasSuffix(site.Host, ":"+site.Port()) && (err != nil || strconv.Itoa(int(port)) != site.Port()) {
				t.Errorf("no browser sends the port of %s", site)
			}
		}
	})
}
