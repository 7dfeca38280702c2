package online

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestPastOpponentsInviteEachOtherWithoutALink(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	r := withRival(d)
	past := r.ada.Act(t, r.begin("blue"), match.Action{Action: match.Roll})

	invitation := fmt.Sprintf(`{"game":"football","players":{"home":"me","away":"open"},"names":{"home":"Ada"},"pace":"days",
		"invite":{"away":{"match":%q,"seat":"green"}}}`, past.ID)
	asked := r.ada.Create(t, invitation)
	d.Read(firstRow, "Ada invites you to play")
	d.Tap(firstRow + " a")
	d.Press("decline")
	d.Read(".lobby .heading[data-fresh] h2", "You said no")
	d.Press("block")
	d.Read("dialog", "cannot invite you")
	d.Press("cancel")
	d.SeeNo("dialog")
	d.SeeNo(browser.Button("join") + ".primary")
	check.Equal(t, "the answer", r.ada.Get(t, asked.ID).Players["away"].Invitation, match.InvitationDeclined)
	d.Press("join")
	d.SeeNo(".lobby")
	check.Equal(t, "the seats after a change of mind", r.own.Get(t, asked.ID).You, []string{"away"})

	d.Follow("/m/" + r.ada.Create(t, invitation).ID)
	d.Press("decline")
	d.Press("block")
	d.Press("confirm")
	d.Read(".lobby .hint[role=status]", "cannot invite you")
	check.Equal(t, "an invitation after the block", r.ada.Send(t, "POST /api/v1/matches", invitation).Status, 403)

	d.Follow("/new/football?with=friends")
	d.Tap(".guests .chip:nth-child(2)")
	d.Press("start")
	d.Read(".lobby [data-seat=away]", "Invited")
	d.SeeNo(".lobby [data-code]")
	r.ada.Act(t, r.ada.Get(t, d.MatchID()), match.Action{Action: match.Decline})
	d.Read(".lobby [data-seat=away]", "Said no")
	d.Press("unseat")
	d.See(".lobby [data-code]")
}
