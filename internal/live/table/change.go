package table

import (
	"encoding/json"
	"slices"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/match"
)

// newLog returns the change that stores a new match, with a fresh id, secret and code.
func newLog(actor string, events ...match.Event) (matchlog.Change, error) {
	setup := events[0].Setup
	var header matchlog.Header
	g, err := games.Find(setup.Game)
	if err != nil {
		return matchlog.Change{}, err
	}
	if g.Info().Dice && !setup.RealDice {
		header.Secret = dice.NewSecret()
		setup.DiceHash = dice.Hash(header.Secret)
	}
	m, change, err := extend(new(match.Match), actor, events...)
	if err != nil {
		return change, err
	}
	if setup.Tournament != nil {
		header.Tournament = setup.Tournament.ID
	}
	header.Format = m.Format()
	if m.Seats.HasOpen() {
		header.Code = newCode()
	}
	change.Match, change.Header = NewID(), header
	return change, nil
}

// extend returns a match after new events, and the change that stores them. The actor is the player who caused them, if any.
func extend(before *match.Match, actor string, events ...match.Event) (m *match.Match, change matchlog.Change, err error) {
	m, change.After = before, before.Seq
	for _, e := range events {
		body, err := json.Marshal(e)
		if err == nil {
			m, err = m.Apply(e)
		}
		if err != nil {
			return nil, change, err
		}
		change.Entries = append(change.Entries, matchlog.Entry{Player: e.Player, ActionID: e.ActionID, Body: body})
	}
	if !slices.Equal(before.Seats, m.Seats) || before.Result != m.Result {
		change.Joined, change.Left = compareMembers(members(before), members(m))
	}
	if before.Result == nil && m.Result != nil {
		// An owner gets the result even if the match was not on their list, as in a log from before it was.
		for _, owner := range m.Owners() {
			change.Joined = append(change.Joined, matchlog.Member{Player: owner})
		}
	}
	if deadline := m.Deadline(); !deadline.Equal(before.Deadline()) {
		change.Deadline = new(deadline)
	}
	if len(events) > 0 {
		change.Summary, err = summarise(m)
		addNews(&change, before, m, actor)
	}
	return m, change, err
}

func members(m *match.Match) (all []matchlog.Member) {
	for _, player := range append(memberIDs(m), m.Owners()...) {
		member := matchlog.Member{Player: player}
		if held := m.Seats.HeldBy(player); len(held) > 0 {
			member.Name = m.Seats.Named(held[0]).Name
		}
		all = append(all, member)
	}
	return all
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
