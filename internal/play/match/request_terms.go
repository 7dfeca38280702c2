package match

import (
	"time"

	"github.com/playfield/playfield/internal/game"
)

const (
	minTurnSeconds, daySeconds = 5, 24 * 60 * 60
	// maxTurnDays is below the week after which a match without a move is deleted.
	maxTurnDays = 5
	// LongestTurn is the most time that a policy gives for a turn.
	LongestTurn = maxTurnDays * daySeconds * time.Second
)

// ErrRatedOnDevice refuses to rate a match whose log and dice secret a player's device holds.
var ErrRatedOnDevice = invalid("bad-options", "a rated match is played on a server from its start")

// checkPace refuses clocks that would make the pace's name untrue.
func (r Request) checkPace(rules game.Rules) error {
	switch days := r.Pace == PaceDays; {
	case r.Pace != "" && r.Pace != PaceNow && !days:
		return invalid("bad-options", "pace is now or days, not %.20q", r.Pace)
	case days && rules.Minutes > 0:
		return invalid("bad-options", "a match by minutes cannot be played over days")
	case days && r.Rated && (r.TurnSeconds < daySeconds || r.TurnSeconds > maxTurnDays*daySeconds):
		return invalid("bad-options", "in a rated match over days, turn_seconds is %d to %d", daySeconds, maxTurnDays*daySeconds)
	case days && !r.Rated && r.TurnSeconds != 0:
		return invalid("bad-options", "over days no bot plays a late turn, so only a rated match has turn_seconds")
	case !days && r.TurnSeconds != 0 && (r.TurnSeconds < minTurnSeconds || r.TurnSeconds > daySeconds):
		return invalid("bad-options", "turn_seconds is 0, or %d to %d", minTurnSeconds, daySeconds)
	}
	return nil
}

// rate checks the terms of a rated match. It gives its aids to every seat, since a bot's may yet go to a person.
func (r Request) rate(s *Setup) error {
	kinds, aids := map[SitterKind]int{}, map[string]bool{}
	for seat, sitter := range s.Sitters {
		kinds[sitter.Kind]++
		if sitter.Kind != Bot {
			aids[s.Aids[seat]] = true
		}
	}
	var fault string
	switch {
	case r.Pace == "" || r.TurnSeconds == 0:
		fault = "needs pace and turn_seconds"
	case kinds[Person] > 1:
		fault = "has each person in one seat, so at most one is me"
	case kinds[Person]+kinds[Open] == 0:
		fault = "needs a person"
	case r.Help:
		fault = "allows no help"
	case r.Position != "":
		fault = "cannot start from a position"
	case r.Pitch != "":
		fault = "is played on a built-in pitch"
	case len(aids) > 1:
		fault = "has the same aids for every person"
	}
	if fault != "" {
		return invalid("bad-options", "a rated match %s", fault)
	}
	s.Rated, s.Aids = true, nil
	for common := range aids {
		if common != "" {
			s.Aids = map[string]string{}
			for _, seat := range s.Seats {
				s.Aids[seat] = common
			}
		}
	}
	return nil
}
