package football_test

import (
	"testing"

	"github.com/playfield/playfield/football"
)

// Line-ups on the junior pitch. Those that defend leave the centre's column open.
const (
	homeKicksOff = " =e2,b3,c4,e6,h3 =d10,b9,c8,g8,h9 "
	awayKicksOff = " =e10,b9,c8,e6,h9 =d2,b3,c4,g4,h3 "
)

func TestRule01KeeperLinesUpOnOwnYellowOrRed(t *testing.T) {
	p := junior("-/-/e6/home")
	keeper, _, _ := p.LineUpFields()
	diagram(`
	    a  b  c  d  e  f  g  h  i
	 3  #  .  .  .  .  .  .  .  #
	 2  #  .  .  *  *  *  .  .  #
	 1     #  #  *  *  *  #  #
	`).marks(t, keeper)
	play(t, p, "=d1,b3,c4,e6,h3")
	refuses(t, p, "=e3,b3,c4,e6,h3", "1 keeper-outside-area e3")
	refuses(t, p, "=e10,b3,c4,e6,h3", "1 keeper-outside-area e10")
}

func TestRule02OthersLineUpOnPlainFieldsOfOwnHalf(t *testing.T) {
	p := junior("-/e10,b9,c8,e6,h9/e6/home")
	_, outfield, _ := p.LineUpFields()
	diagram(`
	    a  b  c  d  e  f  g  h  i
	 6  #  .  .  .  a  .  .  .  #
	 5  #  *  *  .  .  .  *  *  #
	 4  #  *  *  *  *  *  *  *  #
	 3  #  *  *  *  *  *  *  *  #
	 2  #  *  *  .  .  .  *  *  #
	 1     #  #  .  .  .  #  #
	`).marks(t, outfield)
	refuses(t, p, "=e2,b3,c4,g4,d5", "2 not-plain-field d5")
	refuses(t, p, "=e2,b3,c4,g4,d2", "2 not-plain-field d2")
	refuses(t, p, "=e2,b3,c4,g4,d1", "2 not-plain-field d1")
	refuses(t, p, "=e2,b3,c4,g4,a3", "2 not-plain-field a3")
	refuses(t, p, "=e2,b3,c4,g4,b7", "2 outside-own-half b7")
	refuses(t, p, "=e2,b3,c4,g4,u21", "2 outside-own-half u21")
	refuses(t, p, "=e2,b3,c4,g4,c4", "2 shared-field c4")
}

func TestRule03KickerLinesUpFirstWithOnePawnOnTheCentre(t *testing.T) {
	p := junior("-/-/e6/home")
	_, outfield, kicksOff := p.LineUpFields()
	equal(t, values(len(outfield), kicksOff), values(23, true))
	refuses(t, p, "=e2,b3,c4,g4,h3", "3 centre-empty e6")
	refuses(t, p, "=e6,b3,c4,g4,h3", "1 keeper-outside-area e6")
	refuses(t, p, ":e7", "3 line-up-due")
	equal(t, p.AppendMoves(nil), nil)

	p, _ = play(t, p, "=e2,b3,c4,e6,h3")
	equal(t, p, junior("e2,b3,c4,e6,h3/-/e6/away"))
	refuses(t, p, "=d10,b9,c8,e6,h9", "3 centre-not-yours e6")

	p, _ = play(t, p, "=d10,b9,c8,g8,h9")
	equal(t, p, junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e6/home"))
	refuses(t, p, "=e2,b3,c4,e6,h3", "3 line-up-not-due")
}

func TestRule04AgreedSideKicksOffAndTurnsAlternate(t *testing.T) {
	m, _ := play(t, newMatch("first=away"), awayKicksOff)
	for _, turn := range []struct {
		side football.Side
		move string
	}{{football.Away, ":e7"}, {football.Home, "b3-b4"}, {football.Away, "b9-b8"}} {
		equal(t, m.Position().Turn(), turn.side)
		m, _ = play(t, m, turn.move)
	}
	refuses(t, m, "b8-b9", "6 not-your-pawn b8")
}
