package arena

import (
	"iter"
	"slices"
	"strings"
	"time"
)

// Report is the result of a run. Shares are of finished matches, and nil if there are none.
type Report struct {
	Game    string `json:"game"`
	Options string `json:"options"`
	Seed    uint64 `json:"seed"`

	Matches     int  `json:"matches"`
	Rounds      int  `json:"rounds"`
	Interrupted bool `json:"interrupted"`
	// Repeats counts the matches that were an earlier one over again, move for move.
	Repeats    int     `json:"repeats"`
	Draws      int     `json:"draws"`
	Unfinished int     `json:"unfinished"`
	MaxMoves   int     `json:"max_moves"`
	MeanMoves  float64 `json:"mean_moves"`

	Players []PlayerReport `json:"players"`
	// FirstWins is the share of the matches won on the board that went to the side that started.
	FirstWins *Share `json:"first_wins"`
	// KickOffs is nil in a game without them.
	KickOffs *KickOffReport `json:"kick_offs,omitempty"`
	Forfeits []Forfeit      `json:"forfeits"`
}

// PlayerReport is how one player did, with all its sides together.
type PlayerReport struct {
	Name string `json:"name"`
	// Sides is how many it holds in a match.
	Sides int `json:"sides"`
	Wins  int `json:"wins"`
	Draws int `json:"draws"`
	// Losses includes Forfeits.
	Losses    int     `json:"losses"`
	Forfeits  int     `json:"forfeits"`
	WinRate   *Share  `json:"win_rate"`
	Rating    *Rating `json:"rating"`
	MeanMS    float64 `json:"mean_ms"`
	LongestMS float64 `json:"longest_ms"`
}

// KickOffReport tells what a kick-off is worth.
type KickOffReport struct {
	Taken int `json:"taken"`
	Goals int `json:"goals"`
	// KickerGoals is the share of the goals that went to the side that had kicked off.
	KickerGoals *Share `json:"kicker_goals"`
}

func (a *Arena) report(rounds []round) Report {
	r := Report{
		Game: a.config.Game.Info().Name, Options: a.reportedOptions(), Seed: a.config.Seed, MaxMoves: a.config.MaxMoves,
		Matches: len(rounds) * len(a.seatings), Rounds: len(rounds), Forfeits: []Forfeit{},
		FirstWins: shareOf(rounds, func(o outcome) sample { return trial(o.winner >= 0 && o.forfeit == nil, o.winner == o.first) }),
		KickOffs:  reportKickOffs(rounds),
	}
	r.Interrupted = r.Matches < a.Matches()
	moves, seen := 0, map[uint64]bool{}
	for o := range outcomes(rounds) {
		switch {
		case o.winner == unfinished:
			r.Unfinished++
		case o.forfeit != nil:
			r.Forfeits = append(r.Forfeits, *o.forfeit)
		default:
			moves += o.moves
		}
		if o.winner == drawn {
			r.Draws++
		}
		if seen[o.fingerprint] && o.forfeit == nil {
			r.Repeats++
		}
		seen[o.fingerprint] = true
	}
	r.MeanMoves = float64(moves) / float64(max(r.Matches-r.Unfinished-len(r.Forfeits), 1))
	for player, rating := range rate(rounds, a.seatings, len(a.names)) {
		r.Players = append(r.Players, a.reportPlayer(rounds, player, rating))
	}
	return r
}

func (a *Arena) reportPlayer(rounds []round, player int, rating *Rating) PlayerReport {
	r := PlayerReport{
		Name: a.names[player], Sides: max(a.seatings[0].held(player), 1), Rating: rating,
		WinRate: shareOf(rounds, func(o outcome) sample { return trial(o.decidedFor(player), o.wonBy(player)) }),
	}
	var thought thinking
	for o := range outcomes(rounds) {
		thought.add(o.thinking[player])
		switch {
		case !o.decidedFor(player):
		case o.winner == drawn:
			r.Draws++
		case o.wonBy(player):
			r.Wins++
		default:
			r.Losses++
		}
		if o.forfeit != nil && o.forfeit.Player == r.Name {
			r.Forfeits++
		}
	}
	r.MeanMS, r.LongestMS = milliseconds(thought.total)/float64(max(thought.moves, 1)), milliseconds(thought.longest)
	return r
}

func reportKickOffs(rounds []round) *KickOffReport {
	var r KickOffReport
	for o := range outcomes(rounds) {
		r.Taken += o.kickOffs
		r.Goals += o.goals
	}
	if r.Taken == 0 {
		return nil
	}
	r.KickerGoals = shareOf(rounds, func(o outcome) sample { return sample{float64(o.kickerGoals), float64(o.goals)} })
	return &r
}

// reportedOptions does not name a starter whom each round draws afresh.
func (a *Arena) reportedOptions() string {
	options := slices.DeleteFunc(strings.Split(a.resolved(a.rules), ","), func(option string) bool {
		return a.rules.ByLot && strings.HasPrefix(option, "first=")
	})
	return strings.Join(options, ",")
}

func outcomes(rounds []round) iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		for _, r := range rounds {
			for _, o := range r {
				if !yield(o) {
					return
				}
			}
		}
	}
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
