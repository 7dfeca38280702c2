// Package certificate gets a site's TLS certificate from an ACME authority, and renews it.
package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = acme.LetsEncryptURL

// Authorities allow only a few failures an hour.
const firstRetry, longestRetry = 5 * time.Minute, time.Hour

// Keeper holds the certificate for one name.
type Keeper struct {
	name    string
	manager *autocert.Manager
	log     *slog.Logger
	// tried is closed once the first attempt has ended.
	tried    chan struct{}
	obtained atomic.Bool
}

// New returns a keeper for a name in ASCII. Its keys are kept below the folder.
func New(name, folder string, directory *url.URL, log *slog.Logger) (*Keeper, error) {
	// A trial authority's certificate must not be served in place of the real one's.
	folder = filepath.Join(folder, directory.Hostname())
	// autocert ignores a failure to store, and each start would then use up one of the week's few certificates.
	if err := checkWritable(folder); err != nil {
		return nil, fmt.Errorf("cannot keep certificates in %s: %w; fix that, or choose another folder with --data", folder, err)
	}
	client := &acme.Client{DirectoryURL: directory.String(), HTTPClient: &http.Client{Transport: reporter{log}}}
	manager := &autocert.Manager{Prompt: autocert.AcceptTOS, Cache: autocert.DirCache(folder), Client: client}
	return &Keeper{name: name, manager: manager, log: log, tried: make(chan struct{})}, nil
}

func checkWritable(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, "")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// Obtain reads or orders the certificate, and reports whether it had one before the context ended.
// From then on the certificate renews itself.
func (k *Keeper) Obtain(ctx context.Context) bool {
	for wait := firstRetry; ; wait = min(2*wait, longestRetry) {
		_, err := k.certificate()
		k.obtained.Store(err == nil)
		if wait == firstRetry {
			close(k.tried)
		}
		if err == nil {
			return true
		}
		k.log.Error("there is no certificate, so the site cannot be opened; the name must lead to this machine, and port 443 or 80 be open to the internet",
			"domain", k.name, "error", err, "retry_in", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return false
		}
	}
}

// certificate asks as a browser of today would, so that no visitor causes an order for another name or kind of key.
func (k *Keeper) certificate() (*tls.Certificate, error) {
	return k.manager.GetCertificate(&tls.ClientHelloInfo{
		ServerName: k.name, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
	})
}

// TLSConfig serves the certificate, and answers the authority's challenges.
func (k *Keeper) TLSConfig() *tls.Config {
	config := k.manager.TLSConfig()
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
			return k.manager.GetCertificate(hello)
		}
		select {
		case <-k.tried:
		case <-hello.Context().Done():
		}
		// Only Obtain may order, or visitors would use up the failures that are allowed.
		if !k.obtained.Load() {
			return nil, errors.New("there is no certificate yet")
		}
		return k.certificate()
	}
	return config
}

// Redirect answers the authority's challenges over plain HTTP, and sends all else to the same path at a host with HTTPS.
func (k *Keeper) Redirect(host string) http.Handler {
	return k.manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		target := url.URL{Scheme: "https", Host: host, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, target.String(), http.StatusPermanentRedirect)
	}))
}
