package tournament

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestTheDeskListsWhoHasNotComeUntilTheyDo(t *testing.T) {
	c := newClass(t, "format", "swiss")
	ada, bo := c.child(browser.Phone, "Ada", "fox"), c.child(browser.Phone, "Bo", "owl")
	leaveSite(bo)
	c.teacher.Press("start")
	ada.Read(".lobby h2", "Waiting for the others")
	ada.Read(".round-strip bdi", "Tournament")
	c.teacher.Read(browser.Panel("latecomers")+" li", "Bo")
	check.Equal(t, "latecomers", c.teacher.Count(browser.Panel("latecomers")+" .side-badge bdi"), 1)
	bo.Visit("/")
	c.isTakenTo(bo, "Bo")
	c.teacher.SeeNo(browser.Panel("latecomers"))
}

func TestTheDeskCallsAChildWithoutADeviceToPlayABot(t *testing.T) {
	c := newClass(t)
	c.teacher.AddToList("Ada")
	c.teacher.AddToList("")
	c.teacher.Press("start")
	c.teacher.Hear("has no device, and plays a bot on this one")
	c.teacher.Read(browser.Panel("latecomers"), "Ada")
	c.teacher.Press("play-here-0")
	c.isTakenTo(c.teacher, "Ada")
}

func TestAResultCardTellsOfABrokenTieAndOfACorrection(t *testing.T) {
	c := newClass(t, "format", "knockout")
	ada := c.child(browser.Phone, "Ada", "fox")
	for range 4 {
		c.teacher.AddToList("")
	}
	for _, name := range []string{"Bo", "Cy", "Di"} {
		leaveSite(c.child(browser.Phone, name, "owl"))
	}
	c.teacher.Press("start")
	ada.See(".round-strip")
	ada.Read(".facts", "has 10 turns")
	check.Equal(t, "the match names its only round", browser.Eval[bool](ada, `document.querySelector(".facts").textContent.includes("Round")`), false)
	c.teacher.Press("pause")
	at, i := c.tableOf("Ada")
	enter := func(outcome string) {
		c.teacher.Press(fmt.Sprintf("result-1-%d", at.Number))
		c.teacher.Choose("outcome", outcome)
	}
	wins, loses := []string{"1,2", "2,1"}[i], []string{"2,1", "1,2"}[i]

	enter(wins)
	c.teacher.Write(fmt.Sprint("score-", i), "1")
	c.teacher.Write(fmt.Sprint("score-", 1-i), "3")
	c.teacher.Press("save")
	c.teacher.Read("dialog .fault", "The score does not agree")
	c.teacher.Save()
	ada.Read(".result h2", "You win!")
	ada.SeeNo(".table-verdict:not([hidden])")

	enter(loses)
	c.teacher.Save()
	ada.Read(".table-verdict", "The organiser has corrected this result. Won:")
	browser.Await[bool](ada, `getComputedStyle(document.querySelector(".result h2")).textDecorationLine == "line-through"`)
	ada.Read(".round-note", "You are out")

	enter("1,1")
	c.teacher.Press("save")
	c.teacher.Read("dialog .fault", "The score does not agree")
	c.teacher.Save()
	ada.Read(".table-verdict", "After a draw the higher score goes through")
	ada.CheckFits()
	c.teacher.Read(fmt.Sprintf(`[data-table="1.%d"]`, at.Number), "A draw, decided by rule")
}

func TestAChildIsToldTheirPartnerAndOnlyAPlanThatFitsIsSuggested(t *testing.T) {
	s := browser.NewSite(t, 1)
	teacher := s.Open(browser.Phone, "/t/new")
	teacher.Read(".plan small", "Each match: 1 round")
	teacher.Write("minutes", kb.End+kb.Backspace+kb.Backspace+"8")
	c := class{s, teacher.Organise("game", "aeroplane", "table", "teams", "format", "knockout"), teacher}
	ada := c.child(browser.Phone, "Ada", "fox")
	teacher.AddToList("")
	ada.Read(".member", "Partner: ")
	teacher.AddToList("")
	teacher.See(".plan em")
	for range 2 {
		teacher.AddToList("")
	}
	teacher.See(".plan:first-of-type .fault")
	teacher.SeeNo(".plan em")
}
