// Package dice derives a match's rolls from a secret and the players' seeds, so
// that no roll can be thrown twice and all can be checked afterwards.
// docs/developers/dice.md gives the method.
package dice

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
)

// Faces is the number of faces of the die.
const Faces = 6

// fairBytes is the largest multiple of Faces that a byte can count to. Bytes
// from there up are skipped, or the low faces would come too often.
const fairBytes = 256 - 256%Faces

var seedForm = regexp.MustCompile(`^[0-9A-Za-z_-]{1,64}$`)

// NewSecret returns 256 random bits as hexadecimal text.
func NewSecret() string {
	var secret [32]byte
	_, _ = rand.Read(secret[:]) // It never fails.
	return hex.EncodeToString(secret[:])
}

// Hash is the commitment to a secret: the SHA-256 of its text.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// CheckSeed refuses a seed that could not be told apart from its neighbours in
// a roll's message, or that would need quoting in a record or a shell.
func CheckSeed(seed string) error {
	if !seedForm.MatchString(seed) {
		return fmt.Errorf("a seed is 1 to 64 letters, digits, - or _, not %.70q", seed)
	}
	return nil
}

// Roll returns roll number n, counted from 1.
func Roll(secret string, seeds []string, n int) int {
	for round := 0; ; round++ {
		mac := hmac.New(sha256.New, []byte(secret))
		_, _ = fmt.Fprintf(mac, "%s:%d:%d", strings.Join(seeds, ","), n, round)
		if roll, ok := firstFairRoll(mac.Sum(nil)); ok {
			return roll
		}
	}
}

func firstFairRoll(random []byte) (int, bool) {
	for _, b := range random {
		if b < fairBytes {
			return int(b%Faces) + 1, true
		}
	}
	return 0, false
}
