package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// addressOf returns whom the limits count a request against: the last hop that
// is not one of our proxies. One IPv6 subscriber has a whole /64.
func (s *server) addressOf(r *http.Request) string {
	address := parseHop(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		forwarded := parseHop(hop)
		if !forwarded.IsValid() {
			break
		}
		if !slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) }) {
			s.noticeUnknownProxy(address)
			break
		}
		address = forwarded
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// parseHop takes an address with or without a port and brackets. It gives the zero address for anything else.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, _ := netip.ParseAddr(strings.Trim(text, "[]"))
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// noticeUnknownProxy names the address to trust, which in a container is the gateway's and hard to guess.
func (s *server) noticeUnknownProxy(address netip.Addr) {
	if address.IsPrivate() || address.IsLoopback() {
		s.unknownProxy.Do(func() {
			s.Log.Warn("all visitors through this address share its limits; if it is your proxy, give it in --proxy", "address", address)
		})
	}
}
