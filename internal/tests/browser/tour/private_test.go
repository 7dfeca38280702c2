package tour

import (
	"testing"

	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/ui/words"
)

// This tour has a site of its own, since that has a password and its disk fills up.
func TestOnAPrivateSiteAllTextFitsAndAxeFindsNothing(t *testing.T) {
	browser.NeedChromium(t)
	for _, language := range words.Languages() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			s := browser.NewUnseededSite(t)
			s.Config.Password = "three odd words"
			s.Restart()
			d := newTourist(s, language, longNames[0], "/new/aeroplane?with=friends")
			d.Flaky.Store(true) // The browser logs each refusal.
			d.tourPassword()
			d.tourFullDisk()
		})
	}
}

func (d tourist) tourPassword() {
	d.Press("start")
	d.stop("the password's dialog", "[name=site-password]:focus")
	d.Keys(longNames[0])
	d.Press("unlock")
	d.stop("a wrong password", "dialog [role=alert]:not(:empty)")
	d.Keys(d.Site.Config.Password)
	d.Press("unlock")
	d.See(".lobby")
}

func (d tourist) tourFullDisk() {
	d.Site.Config.Hall.Stall(sqlstore.ErrFull)
	d.stop("a lobby on a full disk", ".lobby .notice.offline")
	d.Site.Config.Hall.Stall(nil)
	d.SeeNo(".notice.offline")

	d.sitDown("aeroplane", "planes=2", "7,20/b,5/36,43/b,b/blue", 0)
	d.Site.Config.Hall.Stall(sqlstore.ErrFull)
	d.stop("a match on a full disk", ".action-bar .notice.offline")
}
