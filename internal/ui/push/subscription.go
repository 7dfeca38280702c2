package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/ui/words"
)

const authLength = 16

var profileTag = regexp.MustCompile(`^[\w-]{1,64}$`)

// Key returns the site's key pair, and makes it when it is first needed.
func Key(ctx context.Context, store *sqlstore.Store) (notice.Key, error) {
	return store.PushKey(ctx, webpush.GenerateVAPIDKeys)
}

// Checked returns a subscription as it is to be stored, or why nothing could be sent to it.
func Checked(s notice.Subscription) (notice.Subscription, error) {
	if err := checkEndpoint(s.Endpoint); err != nil {
		return s, err
	}
	point, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(s.P256DH, "="))
	if err == nil {
		_, err = ecdh.P256().NewPublicKey(point)
	}
	if err != nil {
		return s, errors.New("p256dh is not a P-256 public key in base64url")
	}
	secret, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(s.Auth, "="))
	switch {
	case err != nil || len(secret) != authLength:
		return s, fmt.Errorf("auth is not %d bytes in base64url", authLength)
	case !profileTag.MatchString(s.Profile):
		return s, errors.New("profile takes 1 to 64 letters, digits, - and _")
	case !slices.Contains(words.Languages(), s.Language):
		return s, fmt.Errorf("language is one of %s", strings.Join(words.Languages(), ", "))
	}
	person, err := match.NewPerson(s.Name)
	s.P256DH, s.Auth, s.Name = base64.RawURLEncoding.EncodeToString(point), base64.RawURLEncoding.EncodeToString(secret), person.Name
	return s, err
}
