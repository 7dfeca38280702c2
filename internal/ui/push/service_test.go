package push

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/tests/check"
)

var base64URL = base64.RawURLEncoding

// service is a push service on loopback, and the browser behind it.
type service struct {
	server *httptest.Server
	key    *ecdh.PrivateKey
	auth   []byte

	mu       sync.Mutex
	status   int
	received []Message
	// signers has the keys that the messages were signed with.
	signers map[string]bool
}

func newService(t *testing.T) *service {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	check.NoError(t, err)
	s := &service{key: key, auth: []byte("sixteen bytes..."), status: http.StatusCreated, signers: map[string]bool{}}
	s.server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		message, err := s.decrypt(body)
		signer, signed := signerOf(r.Header.Get("Authorization"))
		if err != nil || !signed || r.Header.Get("TTL") == "" || len(r.Header.Get("Topic")) != 32 {
			t.Errorf("a message with the headers %v: %v", r.Header, err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.received, s.signers[signer] = append(s.received, message), true
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(s.status)
	}))
	t.Cleanup(s.server.Close)
	return s
}

// transport reaches this service, whatever the address.
func (s *service) transport() http.RoundTripper {
	transport := s.server.Client().Transport.(*http.Transport).Clone()
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, s.server.Listener.Addr().String())
	}
	return transport
}

func (s *service) subscription(profile, name, language string) notice.Subscription {
	return notice.Subscription{
		Endpoint: "https://example.com/device", P256DH: base64URL.EncodeToString(s.key.PublicKey().Bytes()), Auth: base64URL.EncodeToString(s.auth),
		Profile: profile, Name: name, Language: language,
	}
}

func (s *service) answer(status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.status = status
}

func (s *service) take() (received []Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	received, s.received = s.received, nil
	return received
}

// decrypt follows RFC 8291.
func (s *service) decrypt(body []byte) (m Message, err error) {
	salt, point, sealed := body[:16], body[21:86], body[86:]
	sender, err := ecdh.P256().NewPublicKey(point)
	if err != nil {
		return m, err
	}
	shared, err0 := s.key.ECDH(sender)
	secret, err1 := hkdf.Key(sha256.New, shared, s.auth, "WebPush: info\x00"+string(s.key.PublicKey().Bytes())+string(point), 32)
	key, err2 := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, err3 := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, err4 := aes.NewCipher(key)
	if err := errors.Join(err0, err1, err2, err3, err4); err != nil {
		return m, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return m, err
	}
	plain, err := gcm.Open(nil, nonce, sealed, nil)
	if err == nil {
		err = json.Unmarshal(bytes.TrimRight(plain, "\x00\x02"), &m)
	}
	return m, err
}

// signerOf checks the signature of RFC 8292.
func signerOf(authorization string) (key string, signed bool) {
	token, key, _ := strings.Cut(strings.TrimPrefix(authorization, "vapid t="), ", k=")
	end := strings.LastIndex(token, ".")
	signature, _ := base64URL.DecodeString(token[end+1:])
	point, _ := base64URL.DecodeString(key)
	public, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	if err != nil || len(signature) != 64 {
		return key, false
	}
	hash := sha256.Sum256([]byte(token[:end]))
	return key, ecdsa.Verify(public, hash[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
}
