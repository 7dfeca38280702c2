package sqlstore

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/live/matchlog"
)

func TestOddTextComesBackAsItWentIn(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, ctx := open(), t.Context()
		// The first three would be one text if the mark were not escaped too.
		for _, text := range []string{"\x00", hexMark + "00", hexMark + hexMark + "00", "a\xff\xc3", `\x41'; --`, "%_", "\uFEFF飞🎲\r\n "} {
			wantNoMatch(t, s, text)
			_, err := s.Invited(ctx, text)
			wantError(t, err, matchlog.ErrNotFound)
			wantError(t, s.Erase(ctx, text), matchlog.ErrNotFound)

			c := change(text, 0)
			c.Header = matchlog.Header{Secret: text, Code: text}
			c.Entries, c.Joined = []matchlog.Entry{{Player: text, ActionID: text, Body: []byte(text)}}, []matchlog.Member{{Player: text, Name: text}}
			must(t, s.Append(c))
			header, entries, err := s.Read(ctx, text, 0)
			if err != nil || header != c.Header || !cmp.Equal(entries, c.Entries) {
				t.Errorf("%q comes back as %+v, %q, %v", text, header, entries, err)
			}
			if players, err := s.Players(ctx, text, 9); len(players) != 1 || players[0].Name != text {
				t.Errorf("the player %q is %v, %v", text, players, err)
			}
		}
	})
}
