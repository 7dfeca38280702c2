package football_test

import (
	"testing"

	"github.com/playfield/playfield/football"
)

func TestRule09OnlyAPawnOnTheBallKicks(t *testing.T) {
	loose := junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e7/home")
	refuses(t, loose, ":e8", "9 not-on-ball e7")
	refuses(t, loose, "b3-b4:e8", "9 not-on-ball e7")
	play(t, loose, "e6-e7:e8")

	// One pawn runs and another kicks, here to the one that ran.
	p, _ := play(t, junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e6/home"), "c4-c6:c6")
	equal(t, p, junior("e2,b3,c6,e6,h3/d10,b9,c8,g8,h9/c6/away"))
}

func TestRule10BallGoesAnyDistanceInAStraightLine(t *testing.T) {
	d := diagram(`
	    a  b  c  d  e  f  g  h  i
	11     #  #  A  *  .  #  #
	10  #  a  a  .  *  .  a  a  #
	 9  #  *  .  .  *  .  .  *  #
	 8  #  .  *  .  *  .  *  .  #
	 7  #  .  .  *  *  *  .  .  #
	 6  #  *  *  *  h  *  *  *  #
	 5  #  .  .  *  *  *  .  .  #
	 4  #  .  *  .  *  .  *  .  #
	 3  #  *  .  .  *  .  .  *  #
	 2  #  h  h  .  *  .  h  .  #
	 1     #  #  H  *  .  #  #
	`)
	d.marks(t, kicksWith(d.position("e6"), 0))
	refuses(t, d.position("e6"), ":k6", "10 ball-off-pitch k6")
	refuses(t, d.position("e6"), ":a7:b7", "10 no-route a7")
	refuses(t, onZigzag("a1,b1,c1,c3,d1/a5,b5,c5,d5,e5/c3/home"), ":a3", "10 no-route a3")
}

func TestRule11BallBouncesOffTheBoardsAtMostTwice(t *testing.T) {
	// The kicker on b6 is walled in, but for the boards at a5, a6 and a7.
	d := diagram(`
	    a  b  c  d  e  f  g  h  i
	11     #  #  .  A* .  #  #
	10  #  .  .  *  .  .  .  .  #
	 9  #  .  *  .  .  .  .  .  #
	 8  #  *  .  .  .  .  .  .  #
	 7  #  a* a* .  .  .  .  .  #
	 6  #  h  a* .  .  .  .  .  #
	 5  #  h* a* .  .  .  .  .  #
	 4  #  *  .  .  .  .  .  .  #
	 3  #  .  *  .  .  .  .  h  #
	 2  #  .  .  *  .  .  .  h  #
	 1     #  #  .  H* .  #  #
	`)
	p := d.position("b6")
	d.marks(t, kicksWith(p, 1))
	refuses(t, p, ":a6", "11 rests-on-boards a6")
	refuses(t, p, ":c6:d6", "11 bounce-not-on-boards c6")

	open := junior("e1,b4,c5,e6,h4/d10,b9,b10,g10,h10/e6/home")
	play(t, open, ":a6:c6")    // the way back
	play(t, open, ":a2:i2:g4") // twice
	_, err := football.ParseMove(":a6:i6:a6:b7")
	equal(t, ruleError(err), refusal("11 too-many-bounces a6"))
	refuses(t, onZigzag("a1,b1,c1,c3,d1/a5,b5,c5,d5,e5/c3/home"), ":g3", "11 too-many-bounces g3")
}

func TestRule12BallStopsAtAPawnButNeverPassesOne(t *testing.T) {
	d := diagram(`
	    a  b  c  d  e  f  g  h  i
	11     #  #  .  .  .  #  #
	10  #  .  .  .  A* .  .  .  #
	 9  #  .  .  .  *  .  .  .  #
	 8  #  .  a* .  *  .  .  .  #
	 7  #  .  .  *  *  a* .  .  #
	 6  #  .  .  a* h  *  h* .  #
	 5  #  .  .  h* *  *  .  .  #
	 4  #  .  .  .  h* .  a* .  #
	 1     #  #  .  H  .  #  #
	`)
	p := d.position("e6")
	d.marks(t, kicksWith(p, 2))
	refuses(t, p, ":e11", "12 ball-blocked e10")
	refuses(t, p, ":h6", "12 ball-blocked g6")
	play(t, p, "g6-g5:h6")
	refuses(t, p, "g6-g5:i6:d6", "12 ball-blocked e6") // the kicker itself

	blocked, _ := play(t, p, ":d6")
	equal(t, values(blocked.Turn(), blocked.MustKick()), values(football.Away, true))
}

func TestRule13BallStaysWithAPawnForOneTurnOnly(t *testing.T) {
	p, _ := play(t, junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e7/home"), "e6-e7 b9-b8")
	refuses(t, p, "b3-b4", "13 must-kick e7")
	refuses(t, p, "pass", "13 must-kick e7")
	refuses(t, p, "e7-e8:e9", "13 holder-cannot-run e7")
	play(t, p, "b3-b4:e9")

	kickOff, _ := play(t, junior("-/-/e6/home"), homeKicksOff)
	refuses(t, kickOff, "b3-b4", "13 must-kick e6")
}

func TestRule14KickEndsOnAnotherField(t *testing.T) {
	p := junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e6/home")
	refuses(t, p, ":e6", "14 kick-goes-nowhere e6")
	refuses(t, p, ":a6:e6", "14 kick-goes-nowhere e6")
}
