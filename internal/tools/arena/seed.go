package arena

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
)

// derive gives each use of chance its own stream. Nothing then depends on the
// order in which matches are played, and a bot's seeds tell nothing of the dice.
func (a *Arena) derive(use string, index int) [32]byte {
	return sha256.Sum256(fmt.Appendf(nil, "%d:%s:%d", a.config.Seed, use, index))
}

func (a *Arena) chance(use string, index int) *rand.Rand {
	return rand.New(rand.NewChaCha8(a.derive(use, index)))
}

// diceSecret is shared by the matches of a round, which is what pairs them.
func (a *Arena) diceSecret(round int) string {
	secret := a.derive("dice", round)
	return hex.EncodeToString(secret[:])
}
