package browser

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestPastOpponentsInviteEachOtherWithoutALink(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	r := d.withRival()
	past := r.ada.Act(t, r.begin("blue"), match.Action{Action: match.Roll})

	asked := r.ada.Create(t, fmt.Sprintf(`{"game":"football","players":{"home":"me","away":"open"},"names":{"home":"Ada"},"pace":"days",
		"invite":{"away":{"match":%q,"seat":"green"}}}`, past.ID))
	d.read(firstRow, "Ada invites you to play")
	d.tap(firstRow + " a")
	d.press("decline")
	d.see(button("block"))
	check.Equal(t, "the answer", r.ada.Get(t, asked.ID).Players["away"].Invitation, match.InvitationDeclined)
	d.press("join")
	d.seeNo(".lobby")
	check.Equal(t, "the seats after a change of mind", r.own.Get(t, asked.ID).You, []string{"away"})

	d.follow("/new/football?with=friends")
	d.tap(".guests .chip:nth-child(2)")
	d.press("start")
	d.read(".lobby [data-seat=away]", "Invited")
	d.seeNo(".lobby [data-code]")
	r.ada.Act(t, r.ada.Get(t, d.matchID()), match.Action{Action: match.Decline})
	d.read(".lobby [data-seat=away]", "Said no")
	d.press("unseat")
	d.see(".lobby [data-code]")
}
