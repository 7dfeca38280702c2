package server

import (
	"encoding/json"
	"maps"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/coder/websocket/wsjson"
	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

type object = map[string]any

// update is a message as a client without Go's types reads it.
type update struct {
	Type           string
	Events         []object
	Match, Changes object
}

// applyTo follows docs/bots/api.md.
func (u update) applyTo(match object) object {
	if u.Type == "update" {
		return u.Match
	}
	match = maps.Clone(match)
	for _, event := range u.Events {
		match["seq"], match["updated"] = event["seq"], event["at"]
		if event["position"] != nil {
			for _, name := range []string{"position", "turn", "needs", "score", "tally"} {
				match[name] = event[name]
			}
		}
	}
	maps.Copy(match, u.Changes)
	maps.DeleteFunc(match, func(_ string, value any) bool { return value == nil })
	return match
}

func asObject(t *testing.T, value any) (o object) {
	t.Helper()
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &o)
	}
	if err != nil {
		t.Fatal(err)
	}
	return o
}

// fill gives a value, and all within it, something other than zero.
func fill(t *testing.T, v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(1, 0).UTC()))
	case v.Type() == reflect.TypeFor[json.RawMessage](), v.Kind() == reflect.Interface:
		v.Set(reflect.ValueOf(json.RawMessage(`{"turns":1}`)))
	case v.CanInt():
		v.SetInt(1)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("x")
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	case v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.Zero(v.Type().Key()), reflect.Zero(v.Type().Elem()))
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				fill(t, field)
			}
		}
	default:
		t.Fatalf("a %s cannot be filled", v.Type())
	}
}

func TestAPatchSetsAndRemovesEveryFieldOfAView(t *testing.T) {
	var full table.View
	fill(t, reflect.ValueOf(&full).Elem())
	// A real view always has these three.
	empty := table.View{Players: map[string]table.Player{}, You: []string{}}
	empty.Seats = []string{}
	for _, step := range [][2]*table.View{{&empty, &full}, {&full, &empty}} {
		patch := update{Changes: asObject(t, changedFields(step[0], step[1]))}
		if diff := cmp.Diff(asObject(t, step[1]), patch.applyTo(asObject(t, step[0]))); diff != "" {
			t.Errorf("the patched view (-want +got):\n%s", diff)
		}
	}
}

// patchedClient keeps a match from a patch socket, in fake time.
type patchedClient struct {
	updates chan update
	match   object
}

func (f *fixture) followPatches(c servertest.Client, id string) *patchedClient {
	socket, p := c.Follow(f, id, "patch=true"), &patchedClient{updates: make(chan update, 100)}
	go func() {
		for {
			var u update
			if wsjson.Read(f.Context(), socket.Conn, &u) != nil {
				return
			}
			p.updates <- u
		}
	}()
	return p
}

// catchUp applies all that has been sent, and returns the last of it.
func (p *patchedClient) catchUp() (last update) {
	for synctest.Wait(); len(p.updates) > 0; {
		last = <-p.updates
		p.match = last.applyTo(p.match)
	}
	return last
}

func TestPatchesKeepAClientsMatchEqualToTheServers(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		view := f.ada.Create(f, `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"open"},"turn_seconds":60}`)
		client := f.followPatches(f.ada, view.ID)
		check := func(after string) {
			f.Helper()
			client.catchUp()
			view = f.ada.Get(f, view.ID)
			if diff := cmp.Diff(asObject(f.T, view), client.match); diff != "" {
				f.Fatalf("after %s (-server +client):\n%s", after, diff)
			}
		}
		check("the first update")
		f.bo.Act(f, view, join)
		check("a guest has joined")
		f.bo.Send(f, servertest.Route("POST", view.ID, "/reactions"), `{"name":"hello"}`)
		check("a reaction")
		for range 30 {
			time.Sleep(time.Second)
			map[string]servertest.Client{"blue": f.ada, "green": f.bo}[view.Turn].Step(f, view)
			check("a roll or a move")
		}
		f.ada.Act(f, view, match.Action{Action: "pause"})
		check("a proposal")
		f.bo.Act(f, view, match.Action{Action: "accept"})
		check("a pause")
		f.bo.Act(f, view, match.Action{Action: "resign"})
		check("the end")
	})
}

func TestAPatchRepeatsNothingThatItsEventSays(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		view := f.ada.Create(f, `{"game":"football","players":{"home":"me","away":"me"}}`)
		client := f.followPatches(f.ada, view.ID)
		var patch update
		for range 4 {
			move := servertest.Call[struct{ Choices struct{ Suggested string } }](f, f.ada, get(view, "/choices"), nil).Choices.Suggested
			if move == "" {
				move = servertest.Call[match.Moves](f, f.ada, get(view, "/moves"), nil).Moves[0]
			}
			time.Sleep(1234567 * time.Microsecond)
			view = f.ada.Act(f, view, match.Action{Action: "move", Move: move})
			patch = client.catchUp()
		}
		if patch.Type != "patch" || len(patch.Events) != 1 || patch.Changes != nil {
			f.Errorf("a move gives %+v, want a patch with one event and no changes", patch)
		}
	})
}

func TestAnAckFollowsItsEvent(t *testing.T) {
	f := serve(t)
	socket := f.ada.Follow(t, f.twoPlayers().ID, "since=2&patch=true")
	socket.Send(`{"seq":2,"action":"roll","id":"r"}`)
	events := 0
	for m := socket.Next(); m.Type != "ack"; m = socket.Next() {
		events += len(m.Events)
	}
	if events != 1 {
		t.Errorf("%d events came before the ack, want 1", events)
	}
}

func TestASocketGivesTheChoicesOfTheRoute(t *testing.T) {
	f := serve(t)
	match := f.ada.Act(t, f.twoPlayers(), roll)
	want := servertest.Call[struct{ Choices json.RawMessage }](t, f.anyone, get(match, "/choices"), nil).Choices
	got := f.anyone.Follow(t, match.ID, "").Ask(`{"action":"choices","id":"c"}`)
	if diff := cmp.Diff([]any{"c", match.Seq, want}, []any{got.ID, got.Seq, got.Choices}); diff != "" {
		t.Errorf("id, seq and choices (-want +got):\n%s", diff)
	}
}
