package table

import (
	"crypto/rand"
	"math/big"
)

const (
	// Ids leave out the characters that are misread: 0, o, 1, i and l.
	idCharacters, idLength     = "23456789abcdefghjkmnpqrstuvwxyz", 10
	codeCharacters, codeLength = "0123456789", 8
)

// newCode returns a match's short code. Those that begin with 0 are left to tournaments.
func newCode() string {
	for {
		if code := randomText(codeCharacters, codeLength); code[0] != '0' {
			return code
		}
	}
}

// NewTournamentCode returns a short code that no new match has.
func NewTournamentCode() string { return "0" + randomText(codeCharacters, codeLength-1) }

// NewID returns an id for a match or a tournament.
func NewID() string { return randomText(idCharacters, idLength) }

// draw returns a random number below n.
func draw(n int) int {
	drawn, _ := rand.Int(rand.Reader, big.NewInt(int64(n))) // The system's reader never fails.
	return int(drawn.Int64())
}

func randomText(characters string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = characters[draw(len(characters))]
	}
	return string(text)
}
