package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/play/study"

	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

type opened struct {
	study.Rejection
	Spot study.Spot
}

func (f *fixture) openSpot(request string) opened {
	return servertest.Call[opened](f, f.anyone, "POST /site/study/open", request)
}

func TestAPositionIsStudiedWithoutAMatch(t *testing.T) {
	f := serve(t)
	at := f.openSpot(`{"game":"aeroplane","position":"53/-/b/-/blue"}`).Spot
	f.want("the seats", at.Seats, []string{"blue", "green"})

	played := servertest.Call[opened](f, f.anyone, "POST /site/study/play", study.Question{Spot: at, Move: "3:53-56"})
	f.want("the winners", played.Spot.Result.Winners, []string{"blue"})
	f.wantProblem(f.anyone.Send(f, "POST /site/study/play", study.Question{Spot: at, Move: "3:53-55"}), http.StatusUnprocessableEntity, "bad-study")
}

func TestAnImpossibleSpotIsNamedAndNeverPlayed(t *testing.T) {
	f := serve(t)
	if got := f.openSpot(`{"game":"football","position":"a1/b2/z99/home"}`); got.Fault == "" {
		t.Errorf("it was opened: %+v", got)
	}
	at := f.openSpot(`{"game":"football"}`).Spot
	for _, spoil := range []func(*study.Spot){
		func(s *study.Spot) { s.Game = "chess" },
		func(s *study.Spot) { s.Position = "" },
		func(s *study.Spot) { s.Pitch = "o" },
		func(s *study.Spot) { s.Tally = nil },
		func(s *study.Spot) { s.Score = map[string]int{"home": -1} },
	} {
		spoilt := at
		spoil(&spoilt)
		for _, question := range []string{"choices", "preview", "play", "hint", "judge", "danger"} {
			reply := f.anyone.Send(f, "POST /site/study/"+question, study.Question{Spot: spoilt, Move: "pass", Seat: "home"})
			f.wantProblem(reply, http.StatusUnprocessableEntity, "bad-study")
		}
	}
}

const shortRecord = "Sunday\r\n[Game “aeroplane”]\r\n[Blue \"<b>Ola\"]\r\n[Green \"bot:2\"]\r\n[Position \"7/-/b/-/blue\"]\r\n7–14\r\n"

func TestAnUploadedRecordComesBackClean(t *testing.T) {
	f := serve(t)
	got := servertest.Call[study.Replay](f, f.anyone, "POST "+recordsPath, shortRecord)
	f.want("the move", got.Moves[0].Move, "3:7-10-14")
	f.want("Blue's name", got.Players["blue"].Name, "<b>Ola")
	f.want("Green's level", got.Players["green"].Level, 2)
	f.want("the result", got.Result, (*match.Result)(nil))
	if !strings.HasSuffix(got.Text, "\n\n1. 3:7-10-14\n") {
		t.Errorf("the clean text is %q", got.Text)
	}
}

func TestAReplayHasPeoplesCommentsAndNotPlayfieldsOwn(t *testing.T) {
	f := serve(t)
	got := servertest.Call[study.Replay](f, f.anyone, "POST "+recordsPath, shortRecord+"{blue, by a bot} (4) 1:pass {ouch} 1:14-15 {blue}")
	for i, want := range []string{"", "ouch", ""} {
		f.want("a comment", got.Moves[i].Comment, want)
	}
}

func TestAReplayHasEachCommentOnlyTwice(t *testing.T) {
	const length = 100_000
	f := serve(t)
	for _, character := range []string{"<", "&", "\x01", "\v"} {
		reply := f.anyone.Send(f, "POST "+recordsPath, shortRecord+"{a"+strings.Repeat(character, length)+"z}")
		if size := len(reply.Body); size > 2*length+5000 || !strings.Contains(reply.Body, `z"`) {
			t.Errorf("a comment of %q gives %d bytes: %.100s", character, size, reply.Body)
		}
	}
}

func TestABadUploadIsRefusedWithItsCause(t *testing.T) {
	f := serve(t)
	for text, want := range map[string]string{
		"":                      "this is not a record",
		shortRecord + "2:b-0\n": `line 7: move 2, "2:b-0"`,
		shortRecord + strings.Repeat("1:pass ", 6000): "a review takes up to 5000 moves",
	} {
		if got := servertest.Call[study.Rejection](f, f.anyone, "POST "+recordsPath, text); !strings.Contains(got.Fault, want) {
			t.Errorf("got %q, want %q", got.Fault, want)
		}
	}
	f.wantProblem(f.anyone.Send(f, "POST "+recordsPath, strings.Repeat(" ", record.MaxSize+1)), http.StatusRequestEntityTooLarge, "too-big")
}
