package connect

import (
	"encoding/json"
	"errors"
	"io"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/fakebot"
	"github.com/playfield/playfield/internal/tests/garble"
	"github.com/playfield/playfield/internal/tools/arena"
)

var realUpdates = []string{
	`{"events":[{"seq":1,"type":"created","setup":{"arranged":true},"position":"e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home"},{"seq":2,"type":"move","move":"b3-b4"},
		{"seq":3,"type":"takeback","back_to":2}],"match":{"seq":3,"game":"football","options":"pitch=junior,goals=none,minutes=5","minutes":5,"seats":["home","away"],
		"position":"e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home","turn":"home","score":{"home":0,"away":0},"tally":{}}}`,
	`{"events":[{"seq":1,"type":"created","setup":{}},{"seq":3,"type":"move","move":"6:b-0"}],"match":{"seq":4,"game":"aeroplane","options":"planes=1,first=blue",
		"seats":["blue","green"],"position":"0/-/b/-/blue","turn":"blue","roll":3,"tally":{}}}`,
}

// Whatever a site sends, a program that answers each line is not put out of step.
func FuzzWhatASiteSends(f *testing.F) {
	player, err := arena.ParseProgram("exec:" + fakebot.Command(f, string(match.ForfeitIllegal)))
	check.NoError(f, err)
	w := &worker{program: player.Program(time.Minute, io.Discard)}
	f.Cleanup(w.reset)
	pitches := f.TempDir()
	f.Add([]byte{0, 3, 3, 0}, "\nquit\n") // In the first position.
	garble.Fuzz(f, func(t *testing.T, garbled func(string) string) {
		for _, sound := range realUpdates {
			var update table.Update
			text := garbled(sound)
			_ = json.Unmarshal([]byte(text), &update) // The fields that can be read are enough.
			w.seq = 0
			move, err := w.choose(t.Context(), update, pitches)
			if _, blamed := errors.AsType[arena.Fault](err); blamed || (err == nil || text == sound) && move != "=a1" {
				w.reset()
				t.Errorf("%s gives %q, %v", text, move, err)
			}
		}
	})
}
