package tournament

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/playfield/playfield/internal/club/tournament/pairing"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

const (
	maxTitle, maxOptions                   = 60, 300
	minMinutes, usualMinutes, maxMinutes   = 5, 40, 600
	usualRoundDays, maxRoundDays, maxSwiss = 7, 28, 30
)

// Create checks the request and returns the tournament's first event.
func (r Request) Create(organiser string, seed uint32, now time.Time) (Event, error) {
	r, err := r.settle()
	if err != nil {
		return Event{}, err
	}
	return new(Tournament).stamp(Event{Type: Created, Version: Version, Request: &r, Seed: seed, Player: organiser}, now), nil
}

// settle checks a request, and fills in its defaults.
func (r Request) settle() (Request, error) {
	g, err := match.FindGame(r.Game)
	if err != nil {
		return r, err
	}
	r.Game, r.Name, r.TableSize, r.Pace = g.Info().Name, record.CleanName(r.Name), cmp.Or(r.TableSize, 2), cmp.Or(r.Pace, match.PaceNow)
	if r.Pace == match.PaceDays {
		r.RoundDays = cmp.Or(r.RoundDays, usualRoundDays)
	} else {
		r.Minutes = cmp.Or(r.Minutes, usualMinutes)
	}
	if utf8.RuneCountInString(r.Name) > maxTitle {
		return r, invalid("long-title", "a tournament's name has at most %d characters", maxTitle)
	}
	if err := cmp.Or(r.checkTables(len(g.Info().Seats)), r.checkSchedule()); err != nil {
		return r, err
	}
	return r, r.checkOptions(g)
}

func (r Request) checkTables(seats int) error {
	switch most := min(seats, pairing.MaxTable); {
	case r.TableSize < 2 || r.TableSize > most:
		return invalid("bad-options", "in %s, table_size is at least 2 and at most %d", r.Game, most)
	case r.Teams && seats < 4:
		return invalid("bad-options", "%s has no teams", r.Game)
	case r.Teams && r.TableSize != 2:
		return invalid("bad-options", "two teams play at a table, so table_size is 2")
	}
	return nil
}

func (r Request) checkSchedule() error {
	switch days := r.Pace == match.PaceDays; {
	case r.Format != "" && !slices.Contains(formats, r.Format):
		return invalid("bad-options", "format is swiss, round-robin or knockout, not %.20q", r.Format)
	case !days && r.Pace != match.PaceNow:
		return invalid("bad-options", "pace is now or days, not %.20q", r.Pace)
	case days && r.Minutes != 0, !days && r.RoundDays != 0:
		return invalid("bad-options", "minutes go with the pace now, and round_days with the pace days")
	case days && (r.RoundDays < 1 || r.RoundDays > maxRoundDays):
		return invalid("bad-options", "round_days is 1 to %d", maxRoundDays)
	case !days && (r.Minutes < minMinutes || r.Minutes > maxMinutes):
		return invalid("bad-minutes", "minutes is %d to %d", minMinutes, maxMinutes)
	case r.Rounds != 0 && (r.Format != Swiss || r.Rounds < 1 || r.Rounds > maxSwiss):
		return invalid("bad-options", "rounds is 1 to %d, and needs the format swiss", maxSwiss)
	}
	return nil
}

// checkOptions starts a match at a full table, so that no round can fail to.
func (r Request) checkOptions(g game.Game) error {
	if len(r.Options) > maxOptions {
		return invalid("bad-options", "options has at most %d characters", maxOptions)
	}
	seats := g.Info().Seats
	rules, state, err := g.Start(game.Setup{Options: r.spell(r.Options, seats[0]), Seats: seats, Lot: game.FirstLot})
	switch {
	case err != nil:
		return invalid("bad-options", "%v", err)
	case !r.Teams && len(state.Sides()) < len(seats):
		return invalid("bad-options", "ask for teams in the request, not in its options")
	case r.Pace == match.PaceDays && rules.Minutes > 0:
		return invalid("bad-options", "a match by minutes cannot be played over days")
	}
	return nil
}

// spell adds to a game's options what the tournament decides.
func (r Request) spell(options, first string) string {
	if r.Teams {
		options += ",teams=on"
	}
	return strings.TrimPrefix(options+",first="+first, ",")
}

func invalid(code, format string, args ...any) error {
	return match.Refuse(match.Invalid, code, format, args...)
}
