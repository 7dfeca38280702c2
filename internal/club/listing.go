package club

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// Listing is a match on somebody's list. The fields that a table.View has too mean the same.
type Listing struct {
	ID       string         `json:"id"`
	Game     string         `json:"game"`
	Seq      int            `json:"seq"`
	Status   match.Status   `json:"status" enum:"waiting,playing,paused,over"`
	Position string         `json:"position"`
	Turn     string         `json:"turn,omitempty"`
	Score    map[string]int `json:"score"`
	game.Rules
	Pace        match.Pace              `json:"pace,omitempty" enum:"now,days"`
	Rated       bool                    `json:"rated,omitempty"`
	TurnSeconds int                     `json:"turn_seconds,omitempty"`
	Help        bool                    `json:"help,omitempty" doc:"The players have agreed on hints."`
	Players     map[string]ListedPlayer `json:"players"`
	Online      bool                    `json:"online"`
	Notifies    bool                    `json:"notifies,omitempty"`
	Started     bool                    `json:"started"`
	Updated     time.Time               `json:"updated"`
	Ask         *match.Ask              `json:"ask,omitempty"`
	Result      *match.Result           `json:"result,omitempty"`
	Expires     time.Time               `json:"expires,omitzero" doc:"When the match will be deleted, unless it changes."`
	HostAway    bool                    `json:"host_away,omitempty" doc:"Only in the list of open tables."`

	You    []string      `json:"you"`
	Host   bool          `json:"host,omitempty"`
	Awaits match.Awaited `json:"awaits,omitempty" enum:"turn,answer,arrival,invitation" doc:"What the match wants of the caller."`
	Unseen bool          `json:"unseen,omitempty" doc:"The caller has not seen the result."`

	Given   string `json:"given,omitempty" doc:"The seat that counts for the caller, and that another player moves for."`
	Inviter string `json:"inviter,omitempty" doc:"For an invitation, the host's seat."`

	Tournament *match.Tournament `json:"tournament,omitempty"`

	host   string
	search bool
}

// ListedPlayer is who sits in a seat.
type ListedPlayer struct {
	match.Sitter
	Resigned bool `json:"resigned,omitempty"`
}

// newListing shows a stored match to the person who has some players.
func newListing(row matchlog.Row, players []string) (l Listing, readable bool) {
	var stored match.Listing
	var first match.Event
	if json.Unmarshal([]byte(row.Listing), &stored) != nil || json.Unmarshal(row.First, &first) != nil ||
		first.Setup == nil || len(stored.Seats) != len(first.Setup.Seats) {
		return l, false
	}
	setup := first.Setup
	l = Listing{
		ID: row.Match, Game: setup.Game, Seq: row.Seq, Status: match.Status(row.Status), Position: stored.Position, Score: stored.Score,
		Rules: setup.Rules, Pace: setup.Pace, Rated: setup.Rated, TurnSeconds: setup.TurnSeconds, Help: setup.Help, Players: map[string]ListedPlayer{},
		Online: stored.Online, Notifies: stored.Notifies, Started: row.Played, Updated: row.Updated.UTC(), Ask: stored.Ask, Result: stored.Result,
		You: []string{}, Host: slices.Contains(players, stored.Host), Unseen: row.Unseen, host: stored.Host, search: setup.Search, Tournament: setup.Tournament,
	}
	if l.Result == nil {
		l.Turn = stored.Turn
	}
	for i, seat := range stored.Seats {
		l.Players[setup.Seats[i]] = ListedPlayer{seat.Sitter, seat.Resigned}
		switch {
		case seat.Holder != "" && slices.Contains(players, seat.Holder):
			l.You, l.Awaits = append(l.You, setup.Seats[i]), cmp.Or(l.Awaits, seat.Awaits)
		case seat.Awaits != "" && slices.Contains(players, seat.Invitee):
			l.Awaits = seat.Awaits
		case seat.Person() != "" && slices.Contains(players, seat.Person()):
			l.Given = setup.Seats[i]
		}
	}
	if i := slices.IndexFunc(stored.Seats, func(s match.ListedSeat) bool { return s.Holder == stored.Host }); i >= 0 && l.Awaits == match.AwaitedGuest {
		l.Inviter = setup.Seats[i]
	}
	return l, true
}

// IsAwaited reports whether others, or a rated match's timer, wait for the person, if only in a seat that they were given.
func (l Listing) IsAwaited() bool {
	return l.Notifies && (l.Awaits != "" || l.Status == match.StatusPlaying && l.Given == l.Turn && !l.Players[l.Turn].Resigned)
}
