package main

import (
	"bufio"
	"crypto/tls"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const (
	typedDomain = "Игра.Example.test."
	domain      = "xn--80afo7a.example.test"
	secureSite  = "https://" + domain
)

func (a authority) flags(https, http string) []string {
	return []string{"--domain", typedDomain, "--acme", a.directory, "--listen", https, "--redirect", http}
}

// serve returns once the server has its certificate.
func (a authority) serve(t *testing.T, expected *regexp.Regexp, data, https, http string) process {
	t.Helper()
	p := launch(t, expected, data, a.flags(https, http)...)
	for _, want := range []string{"listening on ", "the certificate is ready: open "} {
		if line, err := p.out.ReadString('\n'); line != want+secureSite+"\n" {
			t.Fatalf("the server printed %q, %v; want %q", line, err, want+secureSite)
		}
	}
	p.Client = servertest.Client{URL: secureSite, HTTP: clientOf(https, a.roots)}
	return p
}

func TestADomainGetsACertificateAndKeepsIt(t *testing.T) {
	a, data := startAuthority(t), t.TempDir()
	p := a.serve(t, nil, data, a.https, a.http)
	if page := p.Send(t, "GET /", nil).Body; !strings.Contains(page, `"public_url":"`+secureSite+`"`) {
		t.Errorf("the page lacks its public address:\n%s", page)
	}
	view := p.Create(t, `{"game":"aeroplane","players":{"blue":"me","green":"me"}}`)
	messages := p.As(view.Token).Follow(t, view.ID, "since=1").Drain()
	p.As(view.Token).Step(t, view)
	if m := <-messages; m.Type != match.Rolled {
		t.Errorf("the socket gives %+v", m)
	}
	plain := servertest.Client{URL: "http://other.test", HTTP: clientOf(a.http, nil)}.Send(t, "GET /m/abc?lang=pl", nil)
	if to := plain.Header.Get("Location"); plain.Status != http.StatusPermanentRedirect || to != secureSite+"/m/abc?lang=pl" {
		t.Errorf("HTTP gives %d to %q", plain.Status, to)
	}

	// Neither a stranger's name nor a restart needs the authority, which would be logged.
	a.stop()
	if _, err := clientOf(a.https, a.roots).Head("https://other.test"); err == nil || !strings.Contains(err.Error(), "valid for "+domain) { //nolint:bodyclose // It fails.
		t.Errorf("another name gives %v", err)
	}
	p.kill()
	a.serve(t, nil, data, a.https, a.http).Get(t, view.ID)
}

func TestEitherPortIsEnoughForACertificate(t *testing.T) {
	t.Run("only 80 is forwarded", func(t *testing.T) {
		a := startAuthority(t)
		p := a.serve(t, regexp.MustCompile("authority refused"), t.TempDir(), freeAddresses(t, 1)[0].String(), a.http)
		p.Send(t, "GET /healthz", nil)
	})
	t.Run("80 is taken", func(t *testing.T) {
		a := startAuthority(t)
		taken, err := net.Listen("tcp", a.http)
		check.NoError(t, err)
		defer taken.Close()
		p := a.serve(t, regexp.MustCompile("HTTP is not redirected"), t.TempDir(), a.https, a.http)
		p.Send(t, "GET /healthz", nil)
		if p.kill(); !strings.Contains(p.log.String(), "another web server") {
			t.Errorf("the log is %q", p.log)
		}
		if out := run(t, 1, t.TempDir(), a.flags(a.http, a.http)...); !strings.Contains(out, "another web server") {
			t.Errorf("with the port for HTTPS taken: %s", out)
		}
	})
}

func TestAnOldCertificateIsRenewedWhileServing(t *testing.T) {
	a, data := startAuthority(t), t.TempDir()
	file := filepath.Join(data, "certificates", "127.0.0.1", domain)
	old := selfSigned(t, file, domain, 10*24*time.Hour)
	a.serve(t, nil, data, a.https, a.http)
	poll(t, "the authority's certificate is served", func() bool {
		connection, err := tls.Dial("tcp", a.https, &tls.Config{ServerName: domain, RootCAs: a.roots})
		return err == nil && connection.Close() == nil
	})
	if kept, err := os.ReadFile(file); err != nil || string(kept) == string(old) {
		t.Errorf("the new certificate is not kept: %v", err)
	}
}

func TestTheLogSaysWhyThereIsNoCertificate(t *testing.T) {
	a := startAuthority(t)
	logOfFailure := func() (log string) {
		command := playfield(t.TempDir(), a.flags("127.0.0.1:0", "127.0.0.1:0")...)
		errOut, err := command.StderrPipe()
		check.NoError(t, err)
		check.NoError(t, command.Start())
		defer process{command: command}.kill()
		for lines := bufio.NewScanner(errOut); !strings.Contains(log, "there is no certificate") && lines.Scan(); {
			log += lines.Text() + "\n"
		}
		return log
	}
	for _, cause := range []string{`authority refused.*` + a.http + `.*connection refused`, `authority cannot be reached`} {
		if log := logOfFailure(); !regexp.MustCompile(cause + `(?s).*must lead to this machine.*retry_in=5m`).MatchString(log) {
			t.Errorf("the log lacks %q:\n%s", cause, log)
		}
		a.stop()
	}

	data := t.TempDir()
	check.NoError(t, os.WriteFile(filepath.Join(data, "certificates"), nil, 0o600))
	if out := run(t, 1, data, a.flags("127.0.0.1:0", "127.0.0.1:0")...); !strings.Contains(out, "cannot keep certificates in") {
		t.Errorf("without a folder for them: %s", out)
	}
}
