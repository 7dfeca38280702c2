package identity_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

func openStore(t *testing.T) *sqlstore.Store {
	t.Helper()
	s, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestATokenStandsForItsHash(t *testing.T) {
	s := openStore(t)
	// Stored matches depend on this value: the first half of the token's SHA-256.
	for token, want := range map[string]string{strings.Repeat("a", 22): "ec7c494df6d2a7ea36668d656e6b8979", "": ""} {
		if person, err := identity.Find(t.Context(), s, token); person.Own != want || err != nil {
			t.Errorf("Find(%q) = %q, %v", token, person.Own, err)
		}
	}
}

func TestMalformedTokensAreRefused(t *testing.T) {
	s := openStore(t)
	for _, token := range []string{strings.Repeat("a", 21), strings.Repeat("a", 129), identity.NewToken() + "\n", "Basic " + identity.NewToken()} {
		if _, err := identity.Find(t.Context(), s, token); !errors.Is(err, identity.ErrBadToken) {
			t.Errorf("Find(%q) gives %v", token, err)
		}
	}
}

func TestASpareTokenIsTheSamePlayer(t *testing.T) {
	s, first := openStore(t), identity.NewToken()
	player := identity.Hash(first)
	spare, err := identity.SpareToken(t.Context(), s, player)
	if err != nil {
		t.Fatal(err)
	}
	for token, same := range map[string]bool{first: true, spare: true, identity.NewToken(): false} {
		if got, err := identity.Find(t.Context(), s, token); err != nil || (got.Own == player) != same {
			t.Errorf("Find(%q) = %q, %v, beside the player %q", token, got.Own, err, player)
		}
	}
}
