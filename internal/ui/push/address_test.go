package push

import (
	"net/http"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

// These tests judge text. None of them opens a socket or resolves a name.

func TestOnlyPublicHTTPSEndpointsAreAccepted(t *testing.T) {
	for want, endpoints := range map[bool]string{
		true: "https://push.example.com/a?b https://Push.Example.com:443/a https://11.0.0.1/a https://[2600::1]/a",
		false: `http://push.example.com https://push.example.com:8443 https://u:p@push.example.com https://localhost https://a.localhost
			https://localhost. https://printer.local https://db.internal https://router https://127.0.0.1 https://127.1 https://0x7f.0x1
			https://2130706433 https://10.0.0.1 https://[::1] https://[::ffff:10.0.0.1] https:///a push.example.com %
			https://push.example.com/` + strings.Repeat("a", maxEndpoint),
	} {
		for endpoint := range strings.FieldsSeq(endpoints) {
			check.Equal(t, "accepting "+endpoint, checkEndpoint(endpoint) == nil, want)
		}
	}
}

func TestOnlyPublicAddressesPassTheDialer(t *testing.T) {
	for want, hosts := range map[bool]string{
		true: "11.0.0.1 172.32.0.1 [2600::1] [::ffff:11.0.0.1] [64:ff9b::11.0.0.1]",
		false: `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 169.254.0.1 172.16.0.1 192.0.0.1 192.168.0.1 198.18.0.1 224.0.0.1 255.255.255.255
			[::] [::1] [::10.0.0.1] [::ffff:127.0.0.1] [64:ff9b::10.0.0.1] [2002:a00:1::] [2001::1] [fc00::1] [fe80::1%eth0] [2600::1%eth0] [ff02::1] name`,
	} {
		for host := range strings.FieldsSeq(hosts) {
			check.Equal(t, "passing "+host, dialer.Control("tcp", host+":443", nil) == nil, want)
		}
	}
	transport := newClient().Transport.(*http.Transport)
	check.Equal(t, "no proxy, and a dialer of its own", transport.Proxy == nil && transport.DialContext != nil, true)
}
