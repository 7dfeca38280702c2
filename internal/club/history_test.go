package club

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

// outcome takes each seat as "NAME@HOLDER", with ">OWNER" if it is credited, or as "bot". The first has won.
func outcome(facts *match.Facts, seats ...string) match.Outcome {
	o := match.Outcome{Holders: map[string]string{}, Owners: map[string]string{}}
	o.Players, o.Facts, o.Result = map[string]match.Sitter{}, facts, match.Result{Winners: []string{"0"}, Reason: match.ByPlay}
	for i, text := range seats {
		seat := fmt.Sprint(i)
		name, players, _ := strings.Cut(text, "@")
		holder, owner, credited := strings.Cut(players, ">")
		if o.Seats, o.Players[seat], o.Holders[seat] = append(o.Seats, seat), person(name), holder; credited {
			o.Owners[seat] = owner
		}
		if text == "bot" {
			o.Players[seat] = match.Sitter{Kind: match.Bot, Level: 2}
		}
	}
	return o
}

func swapped(o match.Outcome) match.Outcome {
	o.Seats = []string{"1", "0"}
	return o
}

func TestResultsGoToWhoeverHadThem(t *testing.T) {
	none := new(match.Facts)
	for name, c := range map[string]struct {
		matches       []match.Outcome
		totals, marks string
	}{
		"two wins from either seat, as the release stored them": {
			[]match.Outcome{outcome(nil, "Ola@me", "Jan@me"), swapped(outcome(nil, "Ola@me", "Jan@me"))}, "Jan-Ola 0:2", "",
		},
		"a profile's wins from either seat": {
			[]match.Outcome{outcome(none, "Ola@jan>me", "Jan@jan>jan"), swapped(outcome(none, "Ola@me>me", "Jan@me>jan"))}, "-Jan 2:0", "unaided unaided",
		},
		"two guests in turn on one phone": {
			[]match.Outcome{outcome(none, "Bo@phone", "Ola@me"), outcome(none, "Cy@phone", "Ola@me")}, "-Bo 0:1 -Cy 0:1", "",
		},
		"two guests at once on one phone": {[]match.Outcome{outcome(nil, "Ola@me", "Bo@phone", "Cy@phone")}, "-Bo 1:0 -Cy 1:0", ""},
		"a guest's win on the device":     {[]match.Outcome{outcome(none, "Gran@me>", "bot")}, "Gran- 1:0", ""},
		"no names":                        {[]match.Outcome{outcome(none, "@me", "@me")}, "", "unnamed"},
		"a set-up position":               {[]match.Outcome{outcome(&match.Facts{Arranged: true}, "Ola@me", "bot")}, "", "arranged"},
		"a stand-in's loss":               {[]match.Outcome{outcome(&match.Facts{BotPlayed: []string{"1"}}, "Bo@bo", "Ola@me")}, "", "bot-played"},
		"a win over a stand-in":           {[]match.Outcome{outcome(&match.Facts{BotPlayed: []string{"1"}}, "Ola@me", "Bo@bo")}, "", "bot-played"},
		"a third seat's stand-in":         {[]match.Outcome{outcome(&match.Facts{BotPlayed: []string{"2"}}, "Bo@bo", "Ola@me", "Cy@cy")}, "-Bo 0:1", ""},
		"wins over a bot": {
			[]match.Outcome{
				outcome(none, "Ola@me", "bot"), outcome(&match.Facts{Hinted: []string{"0"}}, "Ola@me", "bot"),
				outcome(&match.Facts{TookBack: []string{"0"}}, "Ola@me", "bot"), outcome(none, "bot", "Ola@me"),
			}, "- 3:1", "unaided rung2 rung2 rung2",
		},
	} {
		var rows []matchlog.Finished
		for _, o := range c.matches {
			text, err := json.Marshal(o)
			check.NoError(t, err)
			rows = append(rows, matchlog.Finished{Outcome: string(text)})
		}
		history, err := HistoryOf(rows, "me")
		check.NoError(t, err)
		var totals, marks []string
		for _, o := range history.Opponents {
			totals = append(totals, fmt.Sprintf("%s-%s %d:%d", o.As, o.Player.Name, o.Won, o.Lost))
		}
		for _, entry := range history.Matches {
			if marks = append(marks, string(entry.Uncounted)); entry.Unaided {
				marks = append(marks, "unaided")
			}
			if entry.Beaten > 0 {
				marks = append(marks, fmt.Sprint("rung", entry.Beaten))
			}
		}
		check.Equal(t, name+": the totals", strings.Join(totals, " "), c.totals)
		check.Equal(t, name+": the marks", strings.Fields(strings.Join(marks, " ")), strings.Fields(c.marks))
		check.Equal(t, name+": the matches kept", len(history.Matches), len(c.matches))
	}
}
