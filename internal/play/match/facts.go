package match

import (
	"maps"
	"slices"
)

// Facts say how a result came about, and so what it is worth to a history, a ladder or a rating.
type Facts struct {
	Rated    bool `json:"rated,omitempty" doc:"The match was rated, and counts: everybody moved, and it was not abandoned."`
	Arranged bool `json:"arranged,omitempty" doc:"It began from a position that was set up."`
	RealDice bool `json:"real_dice,omitempty"`

	Hinted    []string `json:"hinted,omitempty" doc:"The seats that took a hint, or had the danger switch on."`
	TookBack  []string `json:"took_back,omitempty" doc:"The seats that took a move back."`
	BotPlayed []string `json:"bot_played,omitempty" doc:"The people's seats whose last move, or a third of whose moves, a stand-in or the timer's bot made."`

	Places map[string]int `json:"places,omitempty" doc:"By seat, from 1. Partners and those who drew share a place. Absent if the match was abandoned."`
	Teams  [][]string     `json:"teams,omitempty" doc:"Absent if each seat played for itself."`
}

// Facts is nil until the match is over.
func (m *Match) Facts() *Facts {
	if m.Result == nil {
		return nil
	}
	f := &Facts{
		Arranged: m.Setup.Arranged, RealDice: m.Setup.RealDice,
		Hinted:    m.Seats.names(func(s Seat) bool { return s.hinted }),
		TookBack:  m.Seats.names(func(s Seat) bool { return s.tookBack }),
		BotPlayed: m.Seats.names(func(s Seat) bool { return s.botPlayed }),
	}
	sides := m.sides()
	if len(sides) < len(m.Seats) {
		f.Teams = sides
	}
	if m.Result.Reason != ByAbandonment {
		f.Rated, f.Places = m.Setup.Rated && m.everybodyPlayed(), m.places(sides)
	}
	return f
}

// sides takes each seat for a side if today's rules refuse the last position.
func (m *Match) sides() [][]string {
	if state, err := m.State(); err == nil {
		return state.Sides()
	}
	return slices.Collect(slices.Chunk(m.Setup.Seats, 1))
}

// places puts the winners first, then the sides as they stood, and then the seats that resigned, the earliest last.
func (m *Match) places(sides [][]string) map[string]int {
	if m.enteredPlaces != nil {
		return m.enteredPlaces
	}
	if state, err := m.State(); err == nil && m.Setup.Tournament != nil {
		return m.placesByMerit(state, m.Result.Winners)
	}
	// ranks are by seat, and lower is better. They may leave gaps.
	ranks := map[string]int{}
	for i, side := range sides {
		left := func(id string) int { return m.Seats.Named(id).resignedSeq }
		for _, id := range side {
			switch {
			case m.Policy().teamsLoseTogether && len(side) > 1 && slices.ContainsFunc(side, func(id string) bool { return left(id) > 0 }):
				ranks[id] = len(sides) + 1
			case left(id) > 0:
				ranks[id] = len(sides) + 1 + m.Seq - left(id)
			case len(m.Result.Winners) == 0, slices.Contains(m.Result.Winners, id):
				ranks[id] = 0
			default:
				ranks[id] = 1 + i
			}
		}
	}
	return withoutGaps(ranks)
}

// withoutGaps turns ranks into places from 1.
func withoutGaps(ranks map[string]int) map[string]int {
	distinct := slices.Compact(slices.Sorted(maps.Values(ranks)))
	for id, rank := range ranks {
		ranks[id] = 1 + slices.Index(distinct, rank)
	}
	return ranks
}

// noteConduct keeps what an event says of how the people played. It needs the history up to that event.
func (m *Match) noteConduct(e *Event) {
	if e.Type != Hinted && e.Type != TakenBack && e.Type != Resigned && e.Result == nil {
		return
	}
	// With a real die, people take back a bot's move too.
	forAll := e.Type == TakenBack && m.Seats.Named(e.Seat) != nil && m.Seats.Named(e.Seat).Kind == Bot
	m.Seats = slices.Clone(m.Seats)
	for i := range m.Seats {
		s := &m.Seats[i]
		own := s.Kind == Person && (s.ID == e.Seat || forAll)
		s.hinted = s.hinted || own && e.Type == Hinted
		s.tookBack = s.tookBack || own && e.Type == TakenBack
		// A seat is judged when its person's part ends, so the moves after a resignation do not count.
		if own && e.Type == Resigned || e.Result != nil && !s.Resigned {
			s.botPlayed = m.history.botPlayed(s.ID)
		}
	}
}

// botPlayed reports whether a bot made a person's last move, or a third of their moves. Passes aside.
func (h history) botPlayed(seat string) bool {
	var all, byBot int
	for move := h.lastMove; move != nil; move = move.before {
		if move.seat != seat || move.pass {
			continue
		}
		all++
		if move.auto {
			byBot++
			if all == 1 {
				return true
			}
		}
	}
	return byBot > 0 && 3*byBot >= all
}

// hint notes that a seat has had the coach's help. The help itself belongs to no match.
func (r Referee) hint(player string, a Action) (Event, error) {
	if err := r.checkUnderWay(); err != nil {
		return Event{}, err
	}
	s, err := r.seatFor(player, a.Seat)
	if err != nil {
		return Event{}, err
	}
	return Event{Type: Hinted, Seat: s.ID}, nil
}

// HintsAgain reports whether an action tells of help that the log has already, and so changes nothing.
func (m *Match) HintsAgain(player string, a Action) bool {
	if a.Action != Hint {
		return false
	}
	s, err := m.seatFor(player, a.Seat)
	return err == nil && s.hinted
}
