package match

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/tests/check"
)

const looseBall = "e2,b3,c3,f3,g3/d10,b8,c8,g8,h8/e6/home"

func begin(t *testing.T, r Request) *Local {
	t.Helper()
	created, err := r.Create(LocalPlayer, game.FirstLot, time.Time{})
	check.NoError(t, err)
	l, err := NewLocal(*created.Setup, created.state)
	check.NoError(t, err)
	return l
}

func football(t *testing.T, options string) *Local {
	return begin(t, Request{
		Game: "football", Options: "pitch=junior," + options, Origin: game.Origin{Position: looseBall},
		Players: map[string]string{"home": "me", "away": "me"},
	})
}

func (l *Local) act(t *testing.T, elapsed time.Duration, a Action) {
	t.Helper()
	a.Seq = l.Seq
	e, err := l.Referee(elapsed).Decide(LocalPlayer, a)
	check.NoError(t, err)
	check.NoError(t, l.Add(e))
}

func TestApplyLeavesTheEarlierMatchAsItWas(t *testing.T) {
	l := football(t, "")
	before := l.Match
	l.act(t, 0, Action{Action: Move, Move: "b3-b4"})
	l.act(t, 0, Action{Action: Resign, Seat: "away"})
	check.Equal(t, "the earlier match",
		[]any{before.Seq, before.Standing.Position, before.Status(), before.Seats.Named("away").Resigned},
		[]any{1, looseBall, StatusPlaying, false})
	check.Equal(t, "the result", l.Result, &Result{Winners: []string{"home"}, Reason: ByResignation})
}

func TestThePlayingTimeEndsExactlyWhenItIsSpent(t *testing.T) {
	l := football(t, "minutes=1")
	l.act(t, 40*time.Second, Action{Action: Move, Move: "b3-b4"})
	_, due, err := l.Referee(20*time.Second - time.Millisecond).Due()
	check.Equal(t, "a millisecond before", []any{due, err}, []any{false, nil})
	e, _, err := l.Referee(20 * time.Second).Due()
	check.Equal(t, "at full time", []any{e.Result, err}, []any{&Result{Reason: ByTime}, nil})
}

func TestStoredEventsAddUpToTheSameMatch(t *testing.T) {
	l := football(t, "minutes=1")
	for _, a := range []Action{{Action: Move, Move: "b3-b4"}, {Action: Move, Move: "b8-b7"}, {Action: TakeBack}} {
		l.act(t, time.Second, a)
	}
	read := new(Match)
	for _, e := range l.Events {
		text, err := json.Marshal(e)
		check.NoError(t, err)
		stored := Event{Player: e.Player}
		check.NoError(t, json.Unmarshal(text, &stored))
		read, err = read.Apply(stored)
		check.NoError(t, err)
	}
	check.Equal(t, "the standing", read.Standing, l.Line[0].After.Standing())
	check.Equal(t, "the time left", Referee{Match: read}.Clock().Left(), 57*time.Second)
}

func TestAMoveThatWasStoredWithoutItsOutcomeGetsOne(t *testing.T) {
	l := mustRead(t, aeroplaneFrom("b/-/b/-/blue", "6:b-0"))
	current, err := json.Marshal(l.Events[2])
	check.NoError(t, err)
	released := strings.Replace(string(current), `,"outcome":"takeoff"`, "", 1)
	if released == string(current) {
		t.Fatalf("the move has no outcome: %s", current)
	}
	check.Equal(t, "the event", string(l.Upgrade([]byte(released))), string(current))
}

func TestAForfeitIsWonByTheBestPlacedSeatThatIsLeft(t *testing.T) {
	l := begin(t, Request{
		Game: "aeroplane", Origin: game.Origin{Position: "40/10/30/20/blue"},
		Players: map[string]string{"blue": "bot:1", "yellow": "bot:1", "green": "bot:1", "red": "bot:1"},
	})
	check.NoError(t, l.Forfeit([]string{"blue", "green"}))
	check.Equal(t, "the result", l.Result, &Result{Winners: []string{"red"}, Reason: ByResignation})
}

func TestADevicesLogGoesOnAfterAnEndThatWasTakenBack(t *testing.T) {
	l := begin(t, Request{
		Game: "aeroplane", Options: "planes=1", Origin: game.Origin{Position: "53/-/3/-/blue"}, RealDice: true,
		Players: map[string]string{"blue": "me", "green": "me"},
	})
	for _, a := range []Action{{Action: Roll, Roll: 3}, {Action: Move, Move: "3:53-56"}, {Action: TakeBack}, {Action: Roll, Roll: 1}} {
		l.act(t, 0, a)
	}
	events, err := Rejudge(l.Events, "")
	check.NoError(t, err)
	check.Equal(t, "events", len(events), 5)
}
