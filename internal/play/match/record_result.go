package match

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/record"
)

var (
	chessResult = regexp.MustCompile(`^(1-0|0-1|1/2-1/2|½-½|draw)$`)
	finalScore  = regexp.MustCompile(`^\d+[-:]\d+$`)
)

// isClosingResult reports whether a record's last word, which is no legal move, tells how the match ended.
func (l *Local) isClosingResult(r record.Record, word string) bool {
	word = strings.Trim(word, "().")
	if chessResult.MatchString(word) {
		return true
	}
	if finalScore.MatchString(word) {
		// While a race goes on, two numbers are more likely a mistaken move.
		return !l.Game.Info().Dice || l.Result != nil || r.Has(record.TagResigned)
	}
	return !slices.ContainsFunc(strings.Split(word, "+"), func(seat string) bool { return l.Seats.Named(seat) == nil })
}

func claims(r record.Record, winners []string) bool {
	return slices.Equal(r.Seats(record.TagResult), slices.Sorted(slices.Values(winners)))
}

// addClaimedEnding ends a match that its moves have not ended, if the record says how.
func (l *Local) addClaimedEnding(r record.Record) (err error) {
	// The match may have begun from a position that is already decided.
	end := Event{Type: Ended, Result: l.resultOf(l.Current, ByPlay)}
	switch ending := Ending(r.Word(record.TagEnding)); {
	case end.Result != nil:
	case ending == ByTime && l.Setup.Minutes > 0:
		end, err = l.timeUp()
	case ending == ByAgreement:
		end = endWithoutWinner(ByAgreement)
	case ending == ByBell:
		end = l.bell(l.Current)
	case ending == ByAbsence && r.Has(record.TagAbsent):
		if walkover, due := l.walkover(l.Current); due {
			end = walkover
		}
	case ending == ByEntry:
		var places map[string]int
		places, err = r.BySeat(record.TagPlaces)
		end = l.closing(places)
	// Only the seat in turn can run out of time, except at a tournament's bell.
	case ending == ByResignation && len(r.Seats(record.TagResigned)) > 0, ending == ByTimeout && l.InTurn().TimedOut,
		ending == ByTimeout && r.Has(record.TagPlaces) && len(l.Seats.names(func(s Seat) bool { return s.TimedOut })) > 0:
		sides := l.contenders(l.Current.Sides())
		claimed := slices.IndexFunc(sides, func(side []string) bool { return claims(r, side) })
		if claimed < 0 {
			return fmt.Errorf("the result %.40q must name a player or a team, less the seats that have resigned", r.Word(record.TagResult))
		}
		end.Result = &Result{Winners: sides[claimed], Reason: ending}
	}
	if err == nil && l.Result == nil && end.Result != nil {
		err = l.Add(l.Referee(0).stamp(end))
	}
	return err
}

// CheckResult says how the Result tag of the match's record differs from what the moves give, if it does.
func (l *Local) CheckResult(r record.Record) error {
	claimed, played := fmt.Sprintf("%.40s", r.Word(record.TagResult)), l.Result.Tag()
	if claimed == "" || claims(r, strings.Split(played, "+")) {
		return nil
	}
	code, err := "result-differs", fmt.Errorf("the result is given as %q, but the moves give %q", claimed, played)
	if l.Result == nil {
		code, err = "result-not-reached", fmt.Errorf("%w: they stop before the end", err)
	}
	return r.Blame(record.TagResult, fault.Named(code, err, "claimed", claimed, "played", played, "game", l.Setup.Game))
}

// checkPlaces compares a record's Places tag, if it has one, with the last position.
func (l *Local) checkPlaces(r record.Record) error {
	if !r.Has(record.TagPlaces) || l.Result == nil || l.Result.Reason == ByEntry {
		return nil
	}
	places := l.placesByMerit(l.Current, l.Result.Winners)
	claimed, err := r.BySeat(record.TagPlaces)
	if err == nil && !maps.Equal(claimed, places) {
		err = fmt.Errorf("the places are given as %.60q, but the moves give %q", r.Word(record.TagPlaces), record.ScoreText(l.Setup.Seats, places))
	}
	return r.Blame(record.TagPlaces, err)
}
