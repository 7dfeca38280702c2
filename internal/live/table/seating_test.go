package table

import (
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
)

func TestBadRequestsAreRefused(t *testing.T) {
	with := func(change func(*match.Request)) match.Request {
		r := aeroplane("", "blue=me green=me")
		change(&r)
		return r
	}
	inScene(t, func(s *scene) {
		for code, requests := range map[string][]match.Request{
			"unknown-game": {request("chess", "", "blue=me green=me")},
			"bad-players": {
				aeroplane("", "blue=me"), aeroplane("", "blue=me home=me"), aeroplane("", "blue=me green=you"),
				aeroplane("", "blue=me green=bot:0"), aeroplane("", "blue=me green=bot:6"),
				with(func(r *match.Request) { r.Names = map[string]string{"red": "Cy"} }),
			},
			"bad-options": {
				aeroplane("wings=3", "blue=me green=me"), aeroplane("teams=on", "blue=me green=me"),
				football("pitch=../../football/pitches/junior.pitch", "home=me away=me"),
				with(func(r *match.Request) { r.TurnSeconds = -1 }), with(func(r *match.Request) { r.TurnSeconds = maxTurnSeconds + 1 }),
			},
			"bad-name": {with(func(r *match.Request) { r.Names = map[string]string{"blue": strings.Repeat("x", match.MaxName+1)} })},
		} {
			for _, r := range requests {
				_, err := s.hall.Create(s.Context(), ada, r)
				s.wantRefusal(err, code)
			}
		}
	})
}

func TestGuestsPickSeatsAndTheHostFillsTheRest(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me yellow=open green=open red=open"))
		s.refused(ada, "roll", "match-waiting")
		s.want("Bo's seats", s.do(bo, "join green").You, []string{"green"})
		s.refused(cy, "join green", "seat-taken")
		s.refused(cy, "join purple", "bad-players")
		s.want("Cy's seats", s.do(cy, "join").You, []string{"yellow"})
		s.refused(bo, "bot", "not-the-host")
		view := s.send(ada, match.Action{Action: "bot", Level: 4})
		s.want("status, level and code", []any{view.Status, view.Players["red"].Level, view.Code}, []any{match.StatusPlaying, 4, ""})
		s.refused(stranger, "join", "seat-taken")
	})
}

func TestTheHostUnseatsAGuestOnlyBeforeTheStart(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=open"))
		s.refused(ada, "unseat green", "bad-players")
		s.do(bo, "join")
		s.refused(bo, "unseat blue", "not-the-host")
		s.want("the status", s.do(ada, "unseat green").Status, match.StatusWaiting)
		s.refused(bo, "join", "unseated")
		listed, err := s.store.Unfinished(s.Context(), bo, 9)
		s.must(err)
		s.want("Bo's list", listed, []string{})

		s.do(cy, "join")
		s.do(ada, "roll")
		s.refused(ada, "unseat green", "match-started")
	})
}

func TestARejoinIsNotRefusedBecauseTheNameIsTaken(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me yellow=open green=open"))
		s.send(bo, match.Action{Action: "join", Name: "Sam"})
		s.send(cy, match.Action{Action: "join", Name: "Sam"})
		s.do(ada, "roll")
		for _, seat := range []string{"", "yellow"} {
			view := s.send(bo, match.Action{Seq: 1, Action: "join", Name: "Sam", Seat: seat})
			s.want("Bo's seats and the seq", []any{view.You, view.Seq}, []any{[]string{"yellow"}, 4})
		}
		s.refused(bo, "join green", "seat-taken")
	})
}

func TestNamesKeepAnyScriptAndLoseControls(t *testing.T) {
	const family = "👨\u200d👩\u200d👧"
	for name, want := range map[string]string{
		"Żółć 飞行棋 مريم": "Żółć 飞行棋 مريم", family: family, `<b>"x"</b>`: `<b>"x"</b>`,
		" a\r\n\tb\u2028c ": "a b c", "\x1b[2J\u202eab\x00": "[2Jab",
	} {
		if got, err := match.NewPerson(name); got.Name != want || err != nil {
			t.Errorf("%q gives %+v, %v", name, got, err)
		}
	}
}

func TestANameInWhichNothingCanBeSeenIsNoName(t *testing.T) {
	for name, want := range map[string]string{
		"\u3164": "", "\u2800\u2800": "", "\u115f\u1160": "", "\uffa0": "", "\u200d\u200c\u200b\u2060": "", "\ufe0f\U000e0100": "",
		"\u0301\u20dd": "", "\u00ad \u034f": "", "\U000e0067\U000e007f": "", "\u3164Bo \u200d \u3164": "Bo", "⠃⠕\u2800⠃": "⠃⠕ ⠃",
	} {
		if got, err := match.NewPerson(name); got.Name != want || err != nil {
			t.Errorf("%+q gives %+q, %v", name, got.Name, err)
		}
	}
	for _, name := range []string{
		"❤\ufe0f", "1\ufe0f\u20e3", "👍🏽", "🇵🇱", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "\U0001faef",
		"Zoe\u0308", "अर्जुन", "น้ำ", "علی\u200cرضا", "അവന്\u200d", "민준", "葛\U000e0100",
	} {
		if got, err := match.NewPerson(name); got.Name != name || err != nil {
			t.Errorf("%+q gives %+q, %v", name, got.Name, err)
		}
	}
}
