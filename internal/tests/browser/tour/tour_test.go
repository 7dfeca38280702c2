package tour

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/ui/words"
)

var (
	// narrow is the width at which WCAG asks that nothing scrolls sideways.
	narrow = browser.Screen{Name: "narrow phone", Width: 320, Height: 568, Touch: true}
	// smallTablet is the narrowest screen on which controls can face the players.
	smallTablet = browser.Screen{Name: "small tablet", Width: 600, Height: 960, Touch: true}
)

// plainPages are shown as soon as their address is opened: a path, and what is there once it has loaded.
// A page that takes steps to reach goes into one of the tour's legs.
var plainPages = [][2]string{
	{"/rules/football", "[data-rule]"},
	{"/rules/aeroplane", "[data-rule]"},
	{"/learn/football", "[data-lesson]"},
	{"/learn/aeroplane", "[data-lesson]"},
	{"/learn/football/kick", ".lesson[data-offer]"},
	{"/learn/aeroplane/jump", ".lesson[data-offer]"},
	{"/puzzles/football", ".course-head"},
	{"/puzzles/aeroplane", ".course-head"},
	{"/study/football", ".free-play[data-offer]"},
	{"/study/aeroplane", ".free-play[data-offer]"},
	{"/study/football?edit=1", ".editor"},
	{"/study/aeroplane?edit=1", ".editor"},
	{"/print/football", ".paper-rules"},
	{"/print/aeroplane", ".paper-rules"},
	{"/anyone", ".searches .card"},
	{"/review", "textarea"},
	{"/history", ".past-matches"},
	{"/progress", "[data-card=matches] .button"},
	{"/study/aeroplane?position=27/-/1/-/blue", ".message"},
}

// longNames are as long as a name may be, in wide letters. They go to a match's seats in order.
var longNames = []string{
	longest("W"), longest("Щедрая Шушуня Жемчужникова "), longest("飞行棋高手"), longest("Maximiliana Wolkenstein "),
}

func longest(part string) string {
	letters := []rune(part)
	name := make([]rune, match.MaxName)
	for i := range name {
		name[i] = letters[i%len(letters)]
	}
	return string(name)
}

// tourist is a device that goes through every page, dialog and state of a match.
type tourist struct {
	*browser.Device
	language string
}

func TestOnATourAllTextFitsAndAxeFindsNothing(t *testing.T) {
	browser.NeedChromium(t)
	for _, language := range words.Languages() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			d := newTourist(browser.NewUnseededSite(t), language, longNames[0], "/")
			d.tourFootball()
			d.tourAeroplane()
			d.tourWithAFriend()
			d.tourReviews()
			d.tourPages()
			d.tourFrontPage()
			d.tourSetUp()
			d.tourSeatsAndLadder()
			d.tourWall()
			d.tourDevice()
		})
	}
}

func newTourist(s *browser.Site, language, name, path string) tourist {
	s.T.Helper()
	d := s.Open(narrow, "/")
	browser.Eval[string](d, `document.cookie = "playfield.language=%s; path=/"`, language)
	browser.Eval[string](d, `localStorage["playfield.preferences"] = JSON.stringify({speed: "instant", sound: false, name: %q})`, name)
	d.Visit(path)
	return tourist{d, language}
}

// stop inspects the page once an element is there, on both phones unless other screens are given.
func (d tourist) stop(name, ready string, screens ...browser.Screen) {
	d.T.Helper()
	d.See(fmt.Sprintf("html[lang|=%s] :is(%s)", d.language, ready))
	if screens == nil {
		screens = []browser.Screen{narrow, browser.Phone}
	}
	checkText(d.Device, name, screens)
	// axe-core's rules do not depend on the language.
	if d.language == "en" {
		audit(d.Device, name)
	}
}

// stopInDialog presses a button, inspects the dialog that opens, and closes it.
func (d tourist) stopInDialog(action string) {
	d.T.Helper()
	d.Press(action)
	d.stop("the dialog of "+action, "dialog[open]")
	d.closeDialog()
}

func (d tourist) closeDialog() {
	d.T.Helper()
	d.Tap("dialog " + browser.Button("close"))
	d.SeeNo("dialog")
}

// sitDown opens a match at a position, among people with long names.
func (d tourist) sitDown(name, options, position string, roll int, edits ...func([]match.Event)) {
	d.T.Helper()
	d.OpenArranged(name, options, position, roll, func(log []match.Event) {
		for i, seat := range log[0].Setup.Seats {
			log[0].Setup.Sitters[seat] = match.Sitter{Kind: match.Person, Name: longNames[i]}
		}
		for _, edit := range edits {
			edit(log)
		}
	})
}
