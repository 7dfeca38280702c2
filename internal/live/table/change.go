package table

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// extend applies new events, and returns the change that stores them.
func (m *match) extend(events ...Event) (change matchlog.Change, err error) {
	change.After = m.seq()
	// Most changes are one roll or move, which seats nobody.
	maySeat := len(events) > 1 || !events[0].plays()
	var before []matchlog.Member
	if maySeat {
		before = m.members()
	}
	for _, e := range events {
		e.Seq, e.At = m.seq()+1, time.Now().UTC().Truncate(time.Millisecond)
		body, err := json.Marshal(e)
		if err != nil {
			return change, err
		}
		if err := m.apply(e); err != nil {
			return change, err
		}
		change.Entries = append(change.Entries, matchlog.Entry{Player: e.player, ActionID: e.actionID, Body: body})
	}
	if maySeat {
		change.Joined, change.Left = compareMembers(before, m.members())
	}
	change.Summary = matchlog.Summary{
		Status:  string(m.status()),
		Played:  m.played,
		Listed:  m.setup.Public && m.result == nil && m.hasOpenSeat(),
		Updated: m.updatedAt,
	}
	change.Summary.Outcome, err = m.outcome()
	return change, err
}

// members are the host and all who hold a seat.
func (m *match) members() []matchlog.Member {
	var members []matchlog.Member
	for _, player := range m.people() {
		members = append(members, matchlog.Member{Player: player, Name: m.seat(m.seatsOf(player)[0]).Name})
	}
	if m.host != "" && len(m.seatsOf(m.host)) == 0 {
		members = append(members, matchlog.Member{Player: m.host})
	}
	return members
}

func compareMembers(before, after []matchlog.Member) (joined []matchlog.Member, left []string) {
	for _, member := range after {
		if !slices.Contains(before, member) {
			joined = append(joined, member)
		}
	}
	for _, member := range before {
		if !slices.ContainsFunc(after, func(other matchlog.Member) bool { return other.Player == member.Player }) {
			left = append(left, member.Player)
		}
	}
	return joined, left
}
