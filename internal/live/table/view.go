package table

import (
	"cmp"
	"maps"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
)

// View is a match as one player, or anybody, may see it.
type View struct {
	ID     string       `json:"id"`
	Game   string       `json:"game"`
	Seq    int          `json:"seq" doc:"How many events the match has."`
	Status match.Status `json:"status" enum:"waiting,playing,paused,over"`
	game.Standing
	Roll int `json:"roll,omitempty" doc:"The roll that is to be played."`
	game.Rules
	Players map[string]Player `json:"players"`
	Online  bool              `json:"online" doc:"The match is played between devices."`
	Help    bool              `json:"help,omitempty" doc:"Hints and the danger switch are allowed."`
	Started bool              `json:"started" doc:"A roll or a move has been made."`
	Updated time.Time         `json:"updated"`
	Expires time.Time         `json:"expires,omitzero" doc:"When a match without a roll or a move will be deleted, unless it changes."`

	Notifies bool `json:"notifies,omitempty" doc:"People are told of their turns: the match is online or rated."`
	RealDice bool `json:"real_dice,omitempty" doc:"People throw a real die and enter it."`
	Stalled  bool `json:"stalled,omitempty" doc:"The server can store nothing for now, so clocks and bots wait."`

	Tournament *match.Tournament `json:"tournament,omitempty" doc:"The tournament that has made the match."`

	Policy    match.Policy     `json:"policy" doc:"What the match allows."`
	Facts     *match.Facts     `json:"facts,omitempty" doc:"How the result came about."`
	Challenge *match.Challenge `json:"challenge,omitempty" doc:"Once it is over, if it counts on the ladder of its one person."`

	Clock   *match.Countdown `json:"clock,omitempty" doc:"The playing time."`
	Timer   *match.Countdown `json:"timer,omitempty" doc:"The time for this turn."`
	Ask     *match.Ask       `json:"ask,omitempty"`
	Hold    *match.Hold      `json:"hold,omitempty"`
	Dice    *match.Dice      `json:"dice,omitempty"`
	Result  *match.Result    `json:"result,omitempty"`
	Rematch string           `json:"rematch,omitempty" doc:"The id of the next match."`
	Code    string           `json:"code,omitempty" doc:"The invitation's short code, while a seat is open."`

	You         []string `json:"you" doc:"The caller's seats."`
	Host        bool     `json:"host,omitempty" doc:"The caller made the match."`
	CanTakeBack bool     `json:"can_take_back,omitempty"`
	CanSeatBots bool     `json:"can_seat_bots,omitempty"`
	CanLeave    bool     `json:"can_leave,omitempty" doc:"The caller may still leave their seat, and as the host unseat others."`
	Unseated    bool     `json:"unseated,omitempty" doc:"The host has taken the caller off the table."`
	Invited     string   `json:"invited,omitempty" doc:"The seat that is kept for the caller."`
	Inviter     string   `json:"inviter,omitempty" doc:"With invited, the host's seat."`
	Token       string   `json:"token,omitempty" doc:"Only in the reply that makes a new player."`
}

// Player is who sits in a seat, and how they are.
type Player struct {
	match.Sitter
	Aids        string    `json:"aids,omitempty" doc:"What the site shows this seat in football: few or aim. Absent for all."`
	Present     bool      `json:"present,omitempty"`
	StandIn     bool      `json:"stand_in,omitempty" doc:"A bot plays until the person returns."`
	Replaceable bool      `json:"replaceable,omitempty" doc:"The person has been away long enough for a handover."`
	Resigned    bool      `json:"resigned,omitempty"`
	TimedOut    bool      `json:"timed_out,omitempty" doc:"The seat lost on time, and counts as resigned."`
	Absent      bool      `json:"absent,omitempty" doc:"The person did not come to a tournament's match or has left, and counts as resigned."`
	Reaction    *Reaction `json:"reaction,omitempty"`

	Forfeit match.Forfeit `json:"forfeit,omitempty" enum:"hung,died,nonsense,illegal" doc:"The fault for which an outside bot resigned."`
}

// View returns the match as a player sees it, and counts as their sign of life.
func (t *Table) View(player string) View {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.presence.touch(player, callerLingers)
	t.pacer.run()
	return t.view(player)
}

func (t *Table) view(player string) View {
	r := t.referee()
	v := View{
		ID: t.journal.id, Game: r.Setup.Game, Seq: r.Seq, Status: r.Status(),
		Standing: r.Standing, Roll: r.Roll, Rules: r.Setup.Rules, RealDice: r.Setup.RealDice,
		Online: r.Seats.Online(), Policy: r.Policy(), Facts: r.Facts(), Started: r.Played, Updated: r.UpdatedAt,
		Clock: r.Clock(), Timer: r.Timer(), Ask: r.OpenProposal(), Hold: r.Hold(), Dice: r.Dice(), Result: r.Result, Rematch: r.RematchID,
		You: append([]string{}, r.Seats.HeldBy(player)...), Host: player != "" && player == r.Host, Tournament: r.Setup.Tournament,
		CanTakeBack: r.MayTakeBack(player), CanLeave: r.MayLeave(player), Notifies: r.Notifies(),
	}
	if v.Stalled = t.hall.stalled.Load(); v.Stalled && v.Timer != nil {
		v.Timer.Running = false // A deadline's timer does not follow the stopwatch.
	}
	if !r.Played && v.Tournament == nil { // After that it would change with every move, and lengthen each patch.
		v.Expires = t.hall.Retention.Expiry(string(v.Status), r.Played, r.UpdatedAt)
	}
	if kept := r.KeptFor(player); kept != nil {
		v.Invited, v.Inviter = kept.ID, cmp.Or(r.Seats.HeldBy(r.Host)...)
	}
	v.Help, v.Unseated = v.Policy.Hints, r.Unseated(player) && len(v.You) == 0
	if v.Needs = r.Needs(); r.Result != nil {
		v.Turn, v.Needs, v.Roll, v.Challenge = "", "", 0, r.Challenge()
	} else if r.Seats.HasOpen() {
		v.CanSeatBots = r.MaySeatBots(player)
		if !r.Played {
			v.Code = t.journal.header.Code
		}
	}
	v.Players = t.players(r, v.Online)
	return v
}

// players returns the last view's map unless it is out of date. Nobody writes to it, so all views
// share it; it would otherwise be most of their memory.
func (t *Table) players(r match.Referee, online bool) map[string]Player {
	for _, s := range r.Seats {
		player := Player{
			Sitter: s.Sitter, Aids: r.Setup.Aids[s.ID], Present: t.presence.present(s.Holder), StandIn: s.StandIn, Resigned: s.Resigned, TimedOut: s.TimedOut,
			Absent: s.Absent, Forfeit: s.Forfeit, Reaction: t.presence.reaction(s.ID), Replaceable: online && r.Replaceable(s),
		}
		if player != t.shown[s.ID] {
			t.shown = maps.Clone(t.shown)
			t.shown[s.ID] = player
		}
	}
	return t.shown
}
