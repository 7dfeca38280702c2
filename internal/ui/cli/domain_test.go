package cli

import (
	"fmt"
	"net"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestADomainGivesThePublicAddress(t *testing.T) {
	const notAName = "--domain is a name alone"
	for _, c := range []struct{ domain, publicURL, want string }{
		{" Play.Example.test. ", "", "https://play.example.test"},
		{"Piłka.test", "", "https://xn--pika-11a.test"},
		{"xn--pika-11a.test", "", "https://xn--pika-11a.test"},
		{"a.test", "https://a.test:8443", "https://a.test:8443"},
		{"a.test", "https://b.test", "leave one out"},
		{"a.test", "http://a.test", "leave one out"},
		{"https://a.test", "", notAName},
		{"a.test:443", "", notAName},
		{"*.a.test", "", notAName},
		{"a..test", "", notAName},
		{"a.test,b.test", "", notAName},
		{"localhost", "", notAName},
		{"192.0.2.1", "", notAName},
		{strings.Repeat("a", 64) + ".test", "", notAName},
	} {
		f := serveFlags{listen: defaultListen, publicURL: c.publicURL, domain: domainFlags{c.domain, ":80", "https://127.0.0.1/dir"}}
		config, err := f.config()
		if err == nil && config.PublicURL.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q with %q gives %v, %v; want %s", c.domain, c.publicURL, config.PublicURL, err, c.want)
		}
	}
}

func TestAPortThatNeedsAPrivilegeSaysHowToGetIt(t *testing.T) {
	refused := &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.EACCES)}
	if text := fmt.Sprint(explainPort(refused, shareWebPorts)); !strings.Contains(text, "setcap") {
		t.Error(text)
	}
}
