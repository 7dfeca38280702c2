package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/net/idna"

	"github.com/playfield/playfield/internal/ui/certificate"
)

const httpsListen = ":443"

// domainFlags make the server its own HTTPS front.
type domainFlags struct {
	name, redirect, directory string
}

func (d *domainFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&d.name, "domain", "", "serve HTTPS on port 443 under this `name`, with a certificate from Let's Encrypt, whose terms you accept")
	flags.StringVar(&d.redirect, "redirect", ":80", "with --domain, the `address` that redirects HTTP to HTTPS")
	flags.StringVar(&d.directory, "acme", certificate.LetsEncrypt, "with --domain, the `URL` of the certificate authority's directory")
}

// publicURL checks the flags, and returns the site's address. One that is given may add a port or a path.
func (d *domainFlags) publicURL(given *url.URL) (*url.URL, error) {
	name, err := idna.Registration.ToASCII(lookUpForm(d.name))
	if _, notAddress := netip.ParseAddr(name); err != nil || notAddress == nil || !strings.Contains(name, ".") {
		return nil, fmt.Errorf("--domain is a name alone, such as play.example.org, not %q", d.name)
	}
	if !isAddress(d.redirect) {
		return nil, fmt.Errorf("--redirect is HOST:PORT, such as :80, not %q", d.redirect)
	}
	if directory, err := url.Parse(d.directory); err != nil || directory.Scheme != "https" || directory.Hostname() == "" {
		return nil, fmt.Errorf("--acme is an HTTPS address, such as %s, not %q", certificate.LetsEncrypt, d.directory)
	}
	if given != nil && (given.Scheme != "https" || given.Hostname() != name) {
		return nil, fmt.Errorf("--domain serves https://%s, but --public-url is %s; leave one out", name, given)
	}
	return cmp.Or(given, &url.URL{Scheme: "https", Host: name}), nil
}

// lookUpForm folds a name as browsers do. The caller finds any fault in it.
func lookUpForm(name string) string {
	folded, _ := idna.Lookup.ToUnicode(strings.TrimSuffix(strings.TrimSpace(name), "."))
	return folded
}

// open returns the keeper of the site's certificate, and redirects HTTP until the context ends.
func (d *domainFlags) open(ctx context.Context, site *url.URL, data string, log *slog.Logger) (*certificate.Keeper, error) {
	directory, _ := url.Parse(d.directory) // publicURL has checked it.
	keeper, err := certificate.New(site.Hostname(), filepath.Join(data, "certificates"), directory, log)
	if err != nil {
		return nil, err
	}
	if plain, err := net.Listen("tcp", d.redirect); err != nil {
		log.Warn("HTTP is not redirected, so the address must be typed with https://", "error", explainPort(err, shareWebPorts))
	} else {
		redirector := newHTTPServer(keeper.Redirect(site.Host), log)
		context.AfterFunc(ctx, func() { _ = redirector.Close() })
		go func() { _ = redirector.Serve(plain) }() // It ends only by Close.
	}
	return keeper, nil
}

const shareWebPorts = "stop it, or put Playfield behind it with --public-url in place of --domain"

// explainPort adds what a host can do about a port that cannot be had.
func explainPort(err error, ifTaken string) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; ports below 1024 need a privilege, which on Linux this gives: sudo setcap cap_net_bind_service=+ep $(which playfield)", err)
	}
	return fmt.Errorf("%w; if another web server has the port, %s", err, ifTaken)
}

// withoutHandshakes is an HTTP server's log. Scanners fail handshakes with any public address all day.
type withoutHandshakes struct{ io.Writer }

func (w withoutHandshakes) Write(line []byte) (int, error) {
	if bytes.HasPrefix(line, []byte("http: TLS handshake error")) {
		return len(line), nil
	}
	return w.Writer.Write(line)
}
