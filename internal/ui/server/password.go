package server

import (
	"context"
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/playfield/playfield/internal/club/identity"
)

// passwordHeader may be percent-encoded, since browsers send no UTF-8 in a header.
const passwordHeader = "Playfield-Password"

var (
	errPasswordNeeded = newProblem(http.StatusForbidden, "password-needed",
		"this site is private; ask its host for the password, and send it in the header "+passwordHeader+", or give it to playfield connect with --password")
	errWrongPassword = newProblem(http.StatusForbidden, "wrong-password", "that is not this site's password; ask its host")
)

// checkPassword lets only the host's friends start something. Joining it, and a rematch, need no password.
func (s *server) checkPassword(ctx context.Context) error {
	if s.Password == "" {
		return nil
	}
	who := callerOf(ctx)
	if who.password == "" {
		return errPasswordNeeded
	}
	decoded, _ := url.PathUnescape(who.password) // A password that is not encoded may have a % of its own.
	password := typedForm(s.Password)
	right := sameSecret(typedForm(who.password), password) || sameSecret(typedForm(decoded), password)
	if !right {
		s.friends.remove(who.token)
	} else if s.friends.has(who.token) {
		return nil
	}
	if err := s.quotas.passwords.guess(who.address, right, errWrongPassword); err != nil {
		return err
	}
	s.friends.add(who.token)
	return nil
}

// friends holds the tokens whose last password was accepted, so that a pupil's guesses do not lock out the teacher at the same address.
type friends struct {
	mu     sync.Mutex
	hashes map[string]bool
}

// maxFriends bounds the memory. At that number the set starts afresh.
const maxFriends = 10_000

func (f *friends) has(token string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return token != "" && f.hashes[identity.Hash(token)]
}

func (f *friends) add(token string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.hashes == nil || len(f.hashes) >= maxFriends {
		f.hashes = map[string]bool{}
	}
	f.hashes[identity.Hash(token)] = true
}

func (f *friends) remove(token string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.hashes, identity.Hash(token))
}

// typedForm forgives what keyboards add: a capital first letter, more spaces, full-width letters, and accents that are sent apart.
func typedForm(password string) string {
	letters := []rune(strings.Join(strings.Fields(norm.NFKC.String(password)), " "))
	if len(letters) > 0 {
		letters[0] = unicode.ToLower(letters[0])
	}
	return string(letters)
}

func sameSecret(given, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(identity.Hash(given)), []byte(identity.Hash(secret))) == 1
}

// guess counts a wrong guess. Past the limit a right one is refused too, or the limit would not slow guessing.
func (q *quota) guess(address string, right bool, wrong *Problem) error {
	taken, limited := q.reserve(address)
	if limited != nil {
		return limited
	}
	if !right {
		return wrong
	}
	taken.refund()
	return nil
}
