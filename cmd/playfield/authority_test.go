package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/tests/check"
)

// authority is Pebble on loopback, with a name server of its own that leads every name to loopback.
type authority struct {
	directory string
	// https and http are the addresses at which it checks a name.
	https, http string
	// roots are those of the certificates that it issues.
	roots *x509.CertPool
	stop  func()
}

// startAuthority also makes it the only one that this test's servers trust or ask.
func startAuthority(t *testing.T) authority {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does a variable name the roots to trust")
	}
	if _, err := exec.LookPath("pebble-challtestsrv"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("Pebble is not installed")
	}
	free := freeAddresses(t, 6)
	api, management, names := free[0].String(), free[1].String(), free[2].String()
	a := authority{directory: "https://" + api + "/dir", https: free[3].String(), http: free[4].String(), roots: x509.NewCertPool()}
	own, config := filepath.Join(t.TempDir(), "own.pem"), filepath.Join(t.TempDir(), "pebble.json")
	ownPEM := selfSigned(t, own, "localhost", time.Hour)
	text, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": api, "managementListenAddress": management, "certificate": own, "privateKey": own,
		"tlsPort": free[3].Port, "httpPort": free[4].Port,
	}})
	check.NoError(t, err)
	check.NoError(t, os.WriteFile(config, text, 0o600))
	t.Setenv("SSL_CERT_FILE", own)
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	startProgram(t, []string{names}, "pebble-challtestsrv", "-dns01", names, "-management", free[5].String(),
		"-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01=")
	a.stop = startProgram(t, []string{api, management}, "pebble", "-config", config, "-dnsserver", names)

	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(ownPEM)
	response, err := clientOf(management, trusted).Get("https://localhost/roots/0")
	check.NoError(t, err)
	defer response.Body.Close()
	root, err := io.ReadAll(response.Body)
	check.NoError(t, err)
	a.roots.AppendCertsFromPEM(root)
	return a
}

func freeAddresses(t *testing.T, count int) (free []*net.TCPAddr) {
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		check.NoError(t, err)
		defer listener.Close()
		free = append(free, listener.Addr().(*net.TCPAddr))
	}
	return free
}

// startProgram returns once the program listens at the addresses.
func startProgram(t *testing.T, addresses []string, name string, args ...string) (stop func()) {
	command := exec.Command(name, args...)
	check.NoError(t, command.Start())
	stop = func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}
	t.Cleanup(stop)
	for _, address := range addresses {
		poll(t, name+" listens", func() bool {
			connection, err := net.Dial("tcp", address)
			return err == nil && connection.Close() == nil
		})
	}
	return stop
}

// poll waits for another process, whose time a test cannot fake.
func poll(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until", what)
		}
	}
}

// clientOf reaches one address under every name, and follows no redirect.
func clientOf(address string, roots *x509.CertPool) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true,
			DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, network, address)
			},
		},
	}
}

// selfSigned writes a key with its certificate, which is 80 days old and has some time left.
func selfSigned(t *testing.T, file, name string, left time.Duration) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check.NoError(t, err)
	template := &x509.Certificate{
		DNSNames: []string{name}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().AddDate(0, 0, -80), NotAfter: time.Now().Add(left),
	}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	check.NoError(t, err)
	private, err := x509.MarshalECPrivateKey(key)
	check.NoError(t, err)
	text := append(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: private}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})...)
	check.NoError(t, os.MkdirAll(filepath.Dir(file), 0o700))
	check.NoError(t, os.WriteFile(file, text, 0o600))
	return text
}
