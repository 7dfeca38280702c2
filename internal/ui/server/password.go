package server

import (
	"context"
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"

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
	return s.quotas.passwords.guess(who.address, right, errWrongPassword)
}

// typedForm forgives what keyboards add: spaces at the ends, full-width letters, and accents that are sent apart.
func typedForm(password string) string { return strings.TrimSpace(norm.NFKC.String(password)) }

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
