package football_test

import (
	"testing"

	"github.com/playfield/playfield/football"
)

func TestRule05ATurnIsARunAKickOrBoth(t *testing.T) {
	loose := junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e7/home")
	play(t, loose, "e6-e7")
	play(t, loose, "e6-e7:e8")
	play(t, junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e6/home"), ":e8")
	refuses(t, loose, "pass", "5 must-move")

	for _, ball := range []string{"a3", "b1"} { // loose, and with a pawn that cannot kick it
		stuck := onZigzag("a1,b1,c1,d1,e1/a5,b5,c5,d5,e5/" + ball + "/home")
		equal(t, stuck.AppendMoves(nil), []football.Move{move("pass")})
		equal(t, stuck.Perft(3), 1)
		next, _ := play(t, stuck, "pass")
		equal(t, next.Turn(), football.Away)
	}
}

func TestRule06PawnRunsUpToThreeFieldsAlongTheLines(t *testing.T) {
	d := diagram(`
	    a  b  c  d  e  f  g  h  i
	11     #  #  .  A  .  #  #
	10  #  a  a  .  .  .  a  a  #
	 9  #  *  *  *  *  .  .  .  #
	 8  #  *  *  *  *  .  .  .  #
	 7  #  *  *  *  *  .  .  .  #
	 6  #  h  *  *  *  .  .  .  #
	 5  #  *  *  *  *  .  .  .  #
	 4  #  *  *  *  *  .  .  h  #
	 3  #  *  *  *  *  .  .  h  #
	 2  #  .  .  .  .  .  .  h  #
	 1     #  #  .  H  .  #  #
	`)
	p := d.position("h8")
	d.marks(t, runsFrom(p, "b6"))
	refuses(t, p, "b6-f6", "6 too-far f6")
	refuses(t, p, "b6-b6", "6 run-goes-nowhere b6")
	refuses(t, p, "h2-j2", "6 run-off-pitch j2")
	refuses(t, p, "c6-d6", "6 not-your-pawn c6")

	// The lattice has a diagonal from c6 but none from c7.
	lattice := must(football.ParsePosition(pitch("lattice"), "f2,c6,c7,j2,j3/f14,b13,b14,j13,j14/j8/home"))
	play(t, lattice, "c6-f9")
	refuses(t, lattice, "c7-f10", "6 too-far f10")
}

func TestRule07PawnNeitherEntersNorCrossesAnother(t *testing.T) {
	d := diagram(`
	    a  b  c  d  e  f  g  h  i
	11     #  #  .  A  .  #  #
	10  #  .  .  .  .  .  .  a  #
	 9  #  .  .  .  .  .  .  .  #
	 8  #  .  .  .  .  .  .  .  #
	 7  #  a  a  .  .  .  .  .  #
	 6  #  h  a  .  .  .  .  .  #
	 5  #  *  h  *  .  .  .  .  #
	 4  #  *  *  *  .  .  .  .  #
	 3  #  *  *  *  .  .  .  h  #
	 2  #  .  .  .  .  .  .  h  #
	 1     #  #  .  H  .  #  #
	`)
	d.marks(t, runsFrom(d.position("c6"), "b6"))
	refuses(t, d.position("c6"), "b6-c6", "7 pawn-in-the-way c6") // no tackling
	refuses(t, d.position("c6"), "b6-b8", "7 pawn-in-the-way b7")

	overTheBall, _ := play(t, d.position("b5"), "b6-b4")
	equal(t, overTheBall.Ball(), field("b5"))
}

func TestRule08KeeperStaysInItsAreaAndOthersStayOut(t *testing.T) {
	keeper := diagram(`
	    a  b  c  d  e  f  g  h  i
	11     #  #  .  A  .  #  #
	10  #  a  a  .  .  .  a  a  #
	 6  #  h  h  .  .  .  h  h  #
	 3  #  .  .  .  .  .  .  .  #
	 2  #  .  .  H  *  *  .  .  #
	 1     #  #  *  *  *  #  #
	`)
	keeper.marks(t, runsFrom(keeper.position("e6"), "d2"))
	refuses(t, keeper.position("e6"), "d2-d3", "8 keeper-leaves-area d3")

	attacker := diagram(`
	    a  b  c  d  e  f  g  h  i
	11     #  #  .  .  A  #  #
	10  #  h  *  *  *  .  .  .  #
	 9  #  *  *  *  *  .  .  .  #
	 8  #  *  *  *  *  .  .  a  #
	 7  #  *  *  *  *  .  .  a  #
	 4  #  a  .  .  .  .  .  h  #
	 3  #  .  a  .  .  .  .  h  #
	 2  #  .  h  .  .  .  .  .  #
	 1     #  #  .  H  .  #  #
	`)
	p := attacker.position("e6")
	attacker.marks(t, runsFrom(p, "b10"))
	refuses(t, p, "b10-d11", "8 opponents-goal d11")
	refuses(t, p, "b10-a10", "8 boards a10")
	refuses(t, p, "c2-d2", "8 own-area d2")

	// From c2 to f4 is four steps round the classic area, or three through it.
	refuses(t, classic("f1,c2,j5,j6,j7/f14,b13,b14,j13,j14/f8/home"), "c2-f4", "8 own-area d2")
}
