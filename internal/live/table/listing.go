package table

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// summarise returns what lists know of a match.
func summarise(m *match.Match) (matchlog.Summary, error) {
	listing := m.Listing()
	text, err := json.Marshal(listing)
	sum := matchlog.Summary{Status: string(m.Status()), Played: m.Played, Updated: m.UpdatedAt, Listed: listed(m), Listing: string(text)}
	for _, seat := range listing.Seats {
		if player := cmp.Or(seat.Holder, seat.Invitee); seat.Awaits != "" && listing.Notifies && !slices.Contains(sum.Awaited, player) {
			sum.Awaited = append(sum.Awaited, player)
		}
	}
	if m.Result != nil && err == nil {
		text, err = json.Marshal(m.Outcome())
		sum.Outcome = string(text)
	}
	return sum, err
}

func listed(m *match.Match) bool { return m.Setup.Public && m.Result == nil && m.Seats.HasFree() }

// addNews says whom a change concerns and what it means to them. The actor, who caused it, needs no telling.
func addNews(change *matchlog.Change, before, after *match.Match, actor string) {
	change.Lists = memberIDs(after)
	if change.Ended = before.Result == nil && after.Result != nil; change.Ended {
		change.Unseen = slices.DeleteFunc(slices.Clone(change.Lists), func(player string) bool { return player == actor })
		change.Rated = ratedResult(after)
	}
	change.Reopened = before.Result != nil && after.Result == nil
	for _, player := range change.Summary.Awaited {
		if what := after.Awaits(player); player != actor && (before.Seq == 0 || before.Awaits(player) != what) {
			change.Calls = append(change.Calls, matchlog.Call{Player: player, For: string(what)})
		}
	}
	change.Lists = slices.Concat(change.Lists, after.Owners(), change.Left)
	if t := after.Setup.Tournament; t != nil && (before.Status() != after.Status() || before.Seq > 0 && change.Joined != nil) {
		change.Lists = append(change.Lists, matchlog.TournamentList(t.ID))
	}
	if listed(before) || listed(after) {
		change.Lists = append(change.Lists, matchlog.OpenTables)
	}
}

// memberIDs are the host, all who hold a seat, and those who have an invitation to answer.
func memberIDs(m *match.Match) []string {
	players := m.Seats.Players()
	if m.Host != "" && !slices.Contains(players, m.Host) {
		players = append(players, m.Host)
	}
	for _, seat := range m.Seats {
		if m.Invites(seat.Invitee) {
			players = append(players, seat.Invitee)
		}
	}
	return players
}
