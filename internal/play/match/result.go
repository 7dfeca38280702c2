package match

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

// Ending is how a match came to its result.
type Ending string

// The endings. ByTime is football's full time, and ByTimeout a loss on time.
const (
	ByPlay        Ending = "played"
	ByTime        Ending = "time"
	ByResignation Ending = "resigned"
	ByTimeout     Ending = "timeout"
	ByAgreement   Ending = "agreed"
	ByAbandonment Ending = "abandoned"

	// Only a tournament's match ends as it stands at the round's bell, for want of opponents, or with the organiser's result.
	ByBell    Ending = "bell"
	ByAbsence Ending = "absent"
	ByEntry   Ending = "entered"
)

func (e Ending) byTournament() bool { return e == ByBell || e == ByAbsence || e == ByEntry }

// Result is how a match ended.
type Result struct {
	Winners []string `json:"winners" doc:"Empty for a draw, an abandoned match, or one to which nobody came."`
	Reason  Ending   `json:"reason" enum:"played,time,resigned,agreed,abandoned,timeout,bell,absent,entered"`
}

// Tag returns the value of a record's Result tag. The result may be nil.
func (r *Result) Tag() string {
	if r == nil || r.Reason == ByAbandonment || r.Reason == ByAbsence && len(r.Winners) == 0 {
		return record.Unfinished
	}
	return cmp.Or(strings.Join(r.Winners, "+"), record.Draw)
}

func endWithoutWinner(reason Ending) Event {
	return Event{Type: Ended, Result: &Result{Winners: []string{}, Reason: reason}}
}

// resultOf returns nil while the game goes on. A seat that has resigned cannot
// win, though its bot may come first.
func (m *Match) resultOf(state game.State, reason Ending) *Result {
	winners, over := state.Winners()
	if !over {
		return nil
	}
	if sides := m.contenders(append([][]string{winners}, state.Sides()...)); len(winners) > 0 && len(sides) > 0 {
		return &Result{Winners: sides[0], Reason: reason}
	}
	return endWithoutWinner(reason).Result
}

// contenders drops from sides the seats that have resigned or are leaving, and
// then the sides that are empty.
func (m *Match) contenders(sides [][]string, leaving ...string) (left [][]string) {
	for _, side := range sides {
		side = slices.DeleteFunc(slices.Clone(side), func(id string) bool { return m.Seats.Named(id).Resigned || slices.Contains(leaving, id) })
		if len(side) > 0 {
			left = append(left, side)
		}
	}
	return left
}

func (r Referee) resign(player string, a Action) (Event, error) {
	// A player who has played cannot leave, and so may resign even while another seat is open.
	if err := r.checkUnderWay(); err != nil && (r.Result != nil || !r.hasPlayed(player)) {
		return Event{}, err
	}
	seat, err := r.seatFor(player, a.Seat)
	if err != nil {
		return Event{}, err
	}
	state, err := r.State()
	if err != nil {
		return Event{}, err
	}
	if slices.Contains(state.Placed(), seat.ID) {
		return Event{}, invalid("seat-finished", "%s has finished, and keeps its place", seat.ID)
	}
	return r.resignation(state, seat.ID), nil
}

// resignation ends the match if one side or no person is left. Otherwise a bot plays the seat.
func (m *Match) resignation(state game.State, leaving string) Event {
	e := Event{Type: Resigned, Seat: leaving}
	all, policy := state.Sides(), m.Policy()
	if policy.void {
		e.Result = endWithoutWinner(ByAbandonment).Result
		return e
	}
	team := all[slices.IndexFunc(all, func(side []string) bool { return slices.Contains(side, leaving) })]
	sides := m.contenders(all, leaving)
	if policy.teamsLoseTogether {
		sides = m.contenders(all, team...)
	}
	// In a tournament the bots play for places of their own.
	if len(sides) > 1 && (m.Setup.Tournament != nil || slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.ID != leaving && s.active() })) {
		return e
	}
	// The best placed side of the opponents wins, so that resigning while ahead wins nothing for a partner.
	winners := sides[max(0, slices.IndexFunc(sides, func(side []string) bool { return !slices.Contains(team, side[0]) }))]
	e.Result = &Result{Winners: winners, Reason: ByResignation}
	if !slices.ContainsFunc(winners, func(id string) bool { return m.Seats.Named(id).Kind != Open }) {
		e.Result = endWithoutWinner(ByAbandonment).Result // An open seat cannot win.
	}
	return e
}

// checkDraw answers for the bots, who agree unless they lead.
func (m *Match) checkDraw() error {
	if err := m.checkUnderWay(); err != nil {
		return err
	}
	state, err := m.State()
	if err != nil {
		return err
	}
	if ahead := state.Ahead(); len(ahead) > 0 && !slices.ContainsFunc(ahead, func(id string) bool { return !m.Seats.Named(id).IsBot() }) {
		return invalid("bot-declines", "a bot is ahead, and plays on")
	}
	return nil
}

func (m *Match) checkAbandon(player string) error {
	if m.gathers() || m.Status() == StatusWaiting && player == m.Host {
		return nil
	}
	return m.checkUnderWay()
}

// PastMatch is a match that is over.
type PastMatch struct {
	ID      string            `json:"id,omitempty"`
	Game    string            `json:"game"`
	Ended   time.Time         `json:"ended"`
	Seats   []string          `json:"seats"`
	Players map[string]Sitter `json:"players"`
	You     []string          `json:"you,omitzero"`
	Online  bool              `json:"online"`
	Score   map[string]int    `json:"score"`
	Result  Result            `json:"result"`
	Facts   *Facts            `json:"facts,omitempty" doc:"Absent from an outcome that the first release stored, until it is completed."`
}

// Outcome is stored beside the log of a match that is over, so that a history reads no logs.
type Outcome struct {
	PastMatch
	Holders map[string]string `json:"holders"`
	// Owners has the seats that are credited, with "" for a guest.
	Owners map[string]string `json:"owners,omitempty"`
}

// Outcome sums up a match that is over.
func (m *Match) Outcome() Outcome {
	o := Outcome{Holders: map[string]string{}, Owners: map[string]string{}, PastMatch: PastMatch{
		Game: m.Setup.Game, Ended: m.EndedAt, Seats: m.Setup.Seats, Players: map[string]Sitter{},
		Online: m.Seats.Online(), Score: m.Standing.Score, Result: *m.Result, Facts: m.Facts(),
	}}
	for _, s := range m.Seats {
		o.Players[s.ID], o.Holders[s.ID] = s.Sitter, s.Holder
		if s.credited {
			o.Owners[s.ID] = s.Owner
		}
	}
	return o
}
