package cli

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/idna"

	"github.com/playfield/playfield/internal/ui/site"
)

const (
	defaultPort   = 8080
	defaultListen = "127.0.0.1:8080"
	// portsTried is how far past a taken default port the search goes.
	portsTried = 100
)

// listenNear listens on the first free port from the given one up.
func listenNear(host string, port int) (listener net.Listener, err error) {
	for next := range portsTried {
		if listener, err = net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port+next))); err == nil {
			break
		}
	}
	return listener, err
}

// localURL is how this machine reaches a listener.
func localURL(listening netip.AddrPort) string {
	address := listening.Addr().Unmap()
	if address.IsUnspecified() {
		address = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return "http://" + netip.AddrPortFrom(address, listening.Port()).String()
}

// machineAddresses lists the addresses of the interfaces that are in use.
func machineAddresses() []netip.Addr {
	var found []netip.Addr
	interfaces, _ := net.Interfaces() // Without any, the caller says that it found no network.
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				found = append(found, prefix.Addr())
			}
		}
	}
	return found
}

// homeAddress picks the address that phones are likeliest to reach. Home routers
// mostly give out 192.168, VPNs 10, and containers 172.
func homeAddress(addresses []netip.Addr) (netip.Addr, bool) {
	for _, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"} {
		inside := func(a netip.Addr) bool { return a.IsGlobalUnicast() && netip.MustParsePrefix(network).Contains(a) }
		if i := slices.IndexFunc(addresses, inside); i >= 0 {
			return addresses[i], true
		}
	}
	return netip.Addr{}, false
}

// plainPath needs no escaping in a link, a cookie or a selector.
var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

func parsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	address, err := url.Parse(strings.TrimSuffix(strings.TrimSpace(text), "/"))
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" ||
		*address != (url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}) || !plainPath.MatchString(address.Path) {
		return nil, usageError{fmt.Errorf("--public-url is such as https://play.example.org or https://example.org/games, with only a-z, 0-9, - and _ in a path, not %q", text)}
	}
	if site.BaseOf(address.Path) != address.Path {
		return nil, usageError{fmt.Errorf("--public-url ends in the path of one of the site's own pages; give the front page's address, not %q", text)}
	}
	if address.Host, err = originHost(address); err != nil {
		return nil, usageError{fmt.Errorf("--public-url has no valid domain name or port: %w", err)}
	}
	return address, nil
}

// originHost spells a host as browsers send it: in lower case and Punycode, without the scheme's own port.
func originHost(address *url.URL) (string, error) {
	host, name := strings.TrimSuffix(address.Host, ":"+address.Port()), address.Hostname()
	if address.Port() != "" {
		port, err := strconv.ParseUint(address.Port(), 10, 16)
		if err != nil {
			return "", errors.New("a port is at most 65535")
		}
		if port != map[string]uint64{"http": 80, "https": 443}[address.Scheme] {
			host += fmt.Sprint(":", port)
		}
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(host), nil
	}
	ascii, err := idna.Lookup.ToASCII(name)
	return strings.Replace(host, name, ascii, 1), err
}

func parseProxies(texts []string) ([]netip.Prefix, error) {
	var proxies []netip.Prefix
	for _, text := range texts {
		proxy, err := netip.ParsePrefix(strings.TrimSpace(text))
		if address, notOne := netip.ParseAddr(strings.TrimSpace(text)); notOne == nil {
			proxy, err = address.Prefix(address.BitLen())
		}
		// Visitors' addresses are compared in their IPv4 form.
		if proxy.Addr().Is4In6() {
			proxy, err = proxy.Addr().Unmap().Prefix(proxy.Bits() - 96)
		}
		if err != nil {
			return nil, usageError{fmt.Errorf("--proxy is an address or a network, such as 127.0.0.1 or 10.0.0.0/8, not %q", text)}
		}
		proxies = append(proxies, proxy)
	}
	return proxies, nil
}
