package table

import (
	"errors"
	"fmt"

	"github.com/playfield/playfield/internal/game"
)

// RefusalKind sorts refusals by what the caller should do about them.
type RefusalKind int

// The kinds of refusal.
const (
	NotFound RefusalKind = iota
	Unidentified
	Forbidden
	Stale
	Invalid
	TooMany
)

// Refusal is a request that was understood and turned down. Nothing has changed.
type Refusal struct {
	Kind RefusalKind
	// Code is stable, for programs and translations.
	Code string
	// Message is fit to show.
	Message string
	// Illegal is set if a move broke a rule.
	Illegal *game.Illegal
}

func (r *Refusal) Error() string { return r.Message }

var (
	errNoMatch    = refuse(NotFound, "no-such-match", "there is no such match")
	errNoToken    = refuse(Unidentified, "token-needed", "this needs a player's token")
	errNotPlaying = refuse(Forbidden, "not-a-player", "you hold no seat in this match")
	errOver       = refuse(Invalid, "match-over", "the match is over")
	errWaiting    = refuse(Invalid, "match-waiting", "the match starts when everybody is at the table")
	errPaused     = refuse(Invalid, "match-paused", "the match is paused")
	errStarted    = refuse(Invalid, "match-started", "the match has started")
)

func refuse(kind RefusalKind, code, format string, args ...any) *Refusal {
	return &Refusal{Kind: kind, Code: code, Message: fmt.Sprintf(format, args...)}
}

func notYourSeat(seat string) *Refusal {
	return refuse(Forbidden, "not-your-seat", "you do not play %.20s", seat)
}

// badMove wraps what the game said of a move.
func badMove(err error) *Refusal {
	if illegal, ok := errors.AsType[*game.Illegal](err); ok {
		return &Refusal{Kind: Invalid, Code: "illegal-move", Message: illegal.Message, Illegal: illegal}
	}
	return refuse(Invalid, "bad-move", "%v", err)
}
