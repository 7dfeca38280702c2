package tour

import (
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/tests/browser"
)

func (d tourist) tourWall() {
	projectors := []browser.Screen{browser.OldProjector, browser.Projector}
	for _, request := range []tournament.Request{
		{Name: longNames[1], Game: "football", Format: "swiss", Rounds: 2},
		{Game: "aeroplane", Format: "knockout"},
	} {
		o, format := d.Site.Organise(request), string(request.Format)
		o.Admit(longNames...)
		d.Follow(o.Path + "/wall")
		d.stop("the wall before a "+format, ".wall .qr path", projectors...)
		o.Do(tournament.Action{Action: tournament.Start})
		d.stop("the boards of a "+format, ".wall-board .board", projectors...)
		o.EndRound()
		d.stop("the break of a "+format, ".wall[data-status=break]", projectors...)
		o.Do(tournament.Action{Action: "next"})
		o.Finish()
		d.stop("the podium of a "+format, ".wall .podium", projectors...)
		d.Follow(o.Path + "/diplomas")
		d.stop("the diplomas of a "+format, ".diploma")
	}
}
