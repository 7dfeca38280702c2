package cli

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

func TestATakenPortGivesWayToALaterOne(t *testing.T) {
	held, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	taken := held.Addr().(*net.TCPAddr).Port
	listener, err := listenNear("127.0.0.1", taken)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if got := listener.Addr().(*net.TCPAddr).Port; got <= taken || got >= taken+portsTried {
		t.Errorf("listening on %d, with %d taken", got, taken)
	}

	chosen := serveFlags{listen: held.Addr().String(), listenGiven: true}
	if other, err := chosen.openListener(); err == nil {
		_ = other.Close()
		t.Error("a port that the user chose was changed")
	}
}

func TestOnlyLANWidensLoopback(t *testing.T) {
	for _, c := range []struct {
		flags serveFlags
		host  string
	}{
		{serveFlags{listen: defaultListen}, "127.0.0.1"},
		{serveFlags{listen: defaultListen, lan: true}, ""},
		{serveFlags{listen: "localhost:9", lan: true}, ""},
		{serveFlags{listen: "192.168.1.5:9", lan: true}, "192.168.1.5"},
	} {
		if host, _ := c.flags.listenAt(); host != c.host {
			t.Errorf("--listen %s --lan=%t listens on %q", c.flags.listen, c.flags.lan, host)
		}
	}
}

func TestTheHomeAddressIsTheOneThatPhonesReach(t *testing.T) {
	for machine, want := range map[string]string{
		"127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.5": "192.168.1.5",
		"172.17.0.1 10.0.0.7":                       "10.0.0.7",
		"fe80::1 203.0.113.4":                       "203.0.113.4",
		"127.0.0.1 ::1 169.254.3.4":                 "",
	} {
		var addresses []netip.Addr
		for text := range strings.FieldsSeq(machine) {
			addresses = append(addresses, netip.MustParseAddr(text))
		}
		if got, found := homeAddress(addresses); found != (want != "") || found && got.String() != want {
			t.Errorf("of %s, the choice is %s", machine, got)
		}
	}
}

func TestTheInvitationHasTheAddressAndItsQRCode(t *testing.T) {
	listening := netip.MustParseAddrPort("192.168.1.5:8081")
	if address := (&serveFlags{}).homeURL(listening); address != nil {
		t.Errorf("without --lan, the home address is %s", address)
	}
	var out strings.Builder
	printInvitation(&out, (&serveFlags{lan: true}).homeURL(listening))
	if !strings.Contains(out.String(), "http://192.168.1.5:8081\n") || !strings.Contains(out.String(), "█") {
		t.Errorf("the invitation is\n%s", &out)
	}
}

func TestLocalURL(t *testing.T) {
	for listening, want := range map[string]string{
		"[::]:80": "http://127.0.0.1:80", "[::ffff:0.0.0.0]:80": "http://127.0.0.1:80", "[::1]:80": "http://[::1]:80",
	} {
		if got := localURL(netip.MustParseAddrPort(listening)); got != want {
			t.Errorf("localURL(%s) = %s", listening, got)
		}
	}
}

func TestAPublicURLIsAnOriginAndAPlainPath(t *testing.T) {
	for text, sound := range map[string]bool{
		"https://play.example.org/": true, "http://[::1]:8080": true,
		"play.example.org": false, "ftp://example.org": false, "https://example.org/3b/play/": true,
		"https://example.org/a b": false, "https://example.org/../a": false, "https://example.org//a": false, "https://example.org/m/abc": false,
		"https://me@example.org": false, "https://example.org?a": false, "https://": false,
	} {
		if _, err := parsePublicURL(text); (err == nil) != sound {
			t.Errorf("parsePublicURL(%q) gives %v", text, err)
		}
	}
}

func TestAPublicURLIsSpeltAsBrowsersSendIt(t *testing.T) {
	for text, want := range map[string]string{
		"https://Пример.рф": "https://xn--e1afmkfd.xn--p1ai", "http://中国。example:8080/": "http://xn--fiqs8s.example:8080",
		"HTTPS://Play.Example.org:443": "https://play.example.org", "http://my_pc:443": "http://my_pc:443",
	} {
		if got, err := parsePublicURL(text); err != nil || got.String() != want {
			t.Errorf("parsePublicURL(%q) = %v, %v", text, got, err)
		}
	}
	if _, err := parsePublicURL("https://-пример.рф"); err == nil || !strings.Contains(err.Error(), "domain name") {
		t.Errorf("a bad name gives %v", err)
	}
}

func TestProxiesAreAddressesOrNetworks(t *testing.T) {
	want := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	if proxies, err := parseProxies([]string{"::ffff:127.0.0.1", " 10.0.0.0/8", "::1"}); !slices.Equal(proxies, want) {
		t.Errorf("the proxies are %v, %v", proxies, err)
	}
}
