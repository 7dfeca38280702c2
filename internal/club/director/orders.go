package director

import (
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// newMatches returns the changes that store the matches which a tournament has come to name.
func newMatches(before, after *Snapshot) (changes []matchlog.Change, err error) {
	if before.Seq == 0 {
		return nil, nil
	}
	made := map[string]bool{}
	for _, o := range before.Orders() {
		made[o.Match] = true
	}
	for _, o := range after.Orders() {
		if made[o.Match] || o.Want == tournament.WantClose {
			continue
		}
		change, err := newMatch(after, o)
		if err != nil {
			return nil, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

func newMatch(s *Snapshot, o tournament.Order) (matchlog.Change, error) {
	return table.NewMatchFor(o.Match,
		match.Tournament{ID: s.ID, Name: s.Request.Name, Round: o.Round, Table: o.Table, WaitSeconds: o.ShowUpSeconds},
		match.Request{Game: o.Game, Options: o.Options, Pace: s.Request.Pace, TurnSeconds: o.TurnSeconds, AwaitSeeds: true},
		ordersOf(o).Entrants)
}

func ordersOf(o tournament.Order) match.Orders {
	orders := match.Orders{
		Entrants: map[string]match.Entrant{}, Places: o.Places,
		Paused: o.Want == tournament.WantPause, Bell: o.Want == tournament.WantBell, Closed: o.Want == tournament.WantClose,
	}
	for _, seat := range o.Seats {
		e := seat.Entrant
		sitter := match.Sitter{Kind: match.Person, Name: e.Name, Picture: e.Picture, Outside: e.Kind == tournament.OutsideBot}
		if seat.Player == "" {
			sitter = match.Sitter{Kind: match.Bot, Name: e.Name, Level: e.Level}
		}
		orders.Entrants[seat.Seat] = match.Entrant{Sitter: sitter, Player: seat.Player, Left: seat.Forfeit}
	}
	return orders
}

// reportOf sums up a match that is over.
func reportOf(id string, m *match.Match) tournament.Report {
	report := tournament.Report{Match: id, Places: m.Facts().Places, Scores: m.Standing.Score, Bell: m.Result.Reason == match.ByBell}
	for _, seat := range m.Seats {
		if seat.Absent {
			report.Absent = append(report.Absent, seat.ID)
		}
	}
	return report
}
