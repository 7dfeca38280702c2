// Package identity turns tokens into players and persons. There are no accounts:
// a player is whoever holds a token, and only its hash is stored.
package identity

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
)

// Store knows the spare tokens, by their hashes, and which players are one person.
type Store interface {
	// PersonOf returns the person whom a token's hash, or a player, stands for.
	PersonOf(ctx context.Context, hash string) (Person, error)
	// AddSpareKey lets one more token's hash stand for a player.
	AddSpareKey(ctx context.Context, hash, player string) error
}

// ErrBadToken is a text that cannot be a token.
var ErrBadToken = errors.New("a token is 22 to 128 letters, digits, - or _")

// Any token of this form is a player, so a client may make its own, and one
// that outlives its database is a new player instead of an error.
var tokenForm = regexp.MustCompile(`^[0-9A-Za-z_-]{22,128}$`)

// IsToken reports whether a text has a token's form.
func IsToken(text string) bool { return tokenForm.MatchString(text) }

// NewToken returns a token with 128 random bits.
func NewToken() string { return rand.Text() }

// SpareToken issues one more token for a player who has lost theirs.
func SpareToken(ctx context.Context, s Store, player string) (string, error) {
	token := NewToken()
	return token, s.AddSpareKey(ctx, Hash(token), player)
}

// Hash is all that is stored of a token. For a first token, it is the player.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:16])
}
