package aeroplane_test

import (
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

// In most scenes blue meets green, whose step n+26 or n-26 is blue's step n.

func TestRule01RollThenMoveOnePlane(t *testing.T) {
	given(t, "", "3,3,8/-/b,b,b/-/blue").
		offers(1, "1:3-4", "1:8-9").
		refuses("1:3-5", 1, "wrong-route").
		refuses("1:4-5", 1, "no-plane-there").
		refuses("1:pass", 1, "must-move").
		play("1:3-4").gives("3,4,8/-/b,b,b/-/green")

	// A player who cannot move passes, and turns go clockwise.
	given(t, "", "b/b/b/b/blue").offers(1, "1:pass").
		play("1:pass").gives("b/b/b/b/yellow").
		play("2:pass").gives("b/b/b/b/green").
		play("3:pass").gives("b/b/b/b/red").
		play("4:pass").gives("b/b/b/b/blue")
	given(t, "", "b/b/-/b/yellow").play("1:pass").gives("b/b/-/b/red")
	given(t, "", "-/b/-/b/red").play("1:pass").gives("-/b/-/b/yellow")
}

func TestRule02OnlyAFiveOrSixTakesOff(t *testing.T) {
	given(t, "", "b,b/-/b,b/-/blue").
		offers(4, "4:pass").
		offers(5, "5:b-0").
		offers(6, "6:b-0").
		refuses("4:b-0", 2, "needs-takeoff-roll").
		refuses("5:b-5", 1, "wrong-route").
		play("5:b-0").gives("b,0/-/b,b/-/green")

	// The start spot holds any number of planes.
	given(t, "", "b,0,0/-/b,b,b/-/blue").play("5:b-0").gives("0,0,0/-/b,b,b/-/green")
}

func TestRule03ASixEarnsAnotherRoll(t *testing.T) {
	start := given(t, "", "1/-/b/-/blue").mayStop(false).refuses("stop", 3, "cannot-stop")
	start.play("6:1-7", "6:7-13", "6:13-19", "6:19-25").gives("25/-/b/-/blue")

	// The extra roll may be declined, once, and only after a 6.
	start.play("6:1-7").mayStop(true).
		play("stop").gives("7/-/b/-/green").mayStop(false).refuses("stop", 3, "cannot-stop")
	start.play("6:1-7", "1:7-8").refuses("stop", 3, "cannot-stop")

	// It is earned by a crash too, but not by bringing the last plane home.
	given(t, "", "b,1/-/33,33/-/blue").play("6:1-7").gives("b,b/-/b,b/-/blue").mayStop(true)
	given(t, "teams=on", "50/b/b/b/blue").play("6:50-56").gives("56/b/b/b/yellow").mayStop(false)
}

func TestRule04LandingOnALoneEnemyCapturesIt(t *testing.T) {
	s := given(t, "", "4/-/33/-/blue")
	s.play("3:4-7").gives("7/-/b/-/green")
	s.play("4:4-8").gives("8/-/33/-/green") // passing over it does nothing

	// Start spots and home columns are private.
	given(t, "", "25/-/0/-/blue").play("1:25-26").gives("26/-/0/-/green")
	given(t, "", "24/-/51/-/blue").play("1:24-25").gives("25/-/51/-/green")
	given(t, "", "50/-/25/-/blue").play("1:50-51").gives("51/-/25/-/green")
}

func TestRule05APlaneMayJumpFromItsOwnColour(t *testing.T) {
	s := given(t, "", "3/-/b/-/blue").
		offers(3, "3:3-6", "3:3-6-10").
		refuses("3:3-6-10-14", 5, "cannot-jump").
		refuses("4:3-7-11", 5, "cannot-jump")
	s.play("3:3-6").gives("6/-/b/-/green")
	s.play("3:3-6-10").gives("10/-/b/-/green")

	given(t, "", "45/-/b/-/blue").
		offers(1, "1:45-46", "1:45-46-50").
		offers(5, "5:45-50").
		refuses("5:45-50-54", 5, "cannot-jump")
}

func TestRule06LandingOnEighteenFliesToThirty(t *testing.T) {
	given(t, "", "16/-/b/-/blue").
		offers(2, "2:16-18-30").
		offers(3, "3:16-19").
		refuses("2:16-18", 6, "flight-forced").
		refuses("2:16-18-22", 6, "flight-forced").
		refuses("2:16-18-30-34", 5, "cannot-jump").
		play("2:16-18-30").gives("30/-/b/-/green")

	given(t, "", "12/-/b/-/blue").
		offers(2, "2:12-14", "2:12-14-18-30").
		refuses("2:12-14-18", 6, "flight-forced")
}

func TestRule07EveryTouchDownIsALanding(t *testing.T) {
	// Lone enemies on blue's 14, 18 and 30.
	given(t, "", "b,b,12/-/4,40,44/-/blue").play("2:12-14-18-30").gives("b,b,30/-/b,b,b/-/green")

	// A squadron on blue's 18, and then on 30.
	given(t, "", "b,12/-/44,44/-/blue").
		offers(2, "2:12-14", "2:12-14-18").
		play("2:12-14-18").gives("b,b/-/b,b/-/green")
	given(t, "", "b,16/-/4,4/-/blue").play("2:16-18-30").gives("b,b/-/b,b/-/green")

	// Squadrons on blue's 16 and 24 bar neither the jump nor the flight.
	given(t, "", "b,b,b,12/-/42,42,50,50/-/blue").
		play("2:12-14-18-30").gives("b,b,b,30/-/42,42,50,50/-/green")
}

func TestRule08TwoPlanesOfOneSideAreASquadron(t *testing.T) {
	// It never hinders its own side, and its planes move one at a time.
	own := given(t, "", "5,7,7/-/b,b,b/-/blue").offers(4, "4:5-9", "4:7-11")
	own.play("2:5-7").gives("7,7,7/-/b,b,b/-/green")
	own.play("4:7-11").gives("5,7,11/-/b,b,b/-/green")

	// Partners form one together: yellow and red on blue's 20.
	given(t, "teams=on", "19/7/b/33/blue").offers(4, "4:19-17")
	given(t, "teams=on", "b,5/b,b/33,33/b,b/blue").offers(4, "4:5-9")

	// Off the ring it does not matter.
	given(t, "", "b,24/-/51,51/-/blue").offers(4, "4:24-28")
}

func TestRule09LandingOnASquadronCrashes(t *testing.T) {
	given(t, "", "b,b,4/-/33,33,33/-/blue").play("3:4-7").gives("b,b,b/-/b,b,b/-/green")
	given(t, "teams=on", "19/7/b/33/blue").play("1:19-20").gives("b/b/b/b/yellow")

	// The move ends there, even on a field of the plane's own colour.
	given(t, "", "b,4/-/32,32/-/blue").
		offers(2, "2:4-6").
		refuses("2:4-6-10", 9, "crash-ends-move")
}

func TestRule10ASixPerchesOnASquadronInTheWay(t *testing.T) {
	// Squadrons on blue's 6 and 8: it perches on the nearer, and does not jump.
	perched := given(t, "", "b,b,3,40/-/32,32,34,34/-/blue").
		offers(6, "6:b-0", "6:3-6", "6:40-46", "6:40-46-50").
		refuses("6:3-9", 10, "must-perch").
		refuses("6:3-6-10", 10, "must-perch").
		play("6:3-6").gives("b,b,6,40/-/32,32,34,34/-/blue@6")

	perched.offers(1, "1:6-7").mayStop(false).
		refuses("1:40-41", 10, "perched-plane-must-move").
		refuses("5:b-0", 10, "perched-plane-must-move").
		refuses("stop", 10, "perched-plane-must-move")
	perched.play("1:6-7").gives("b,b,7,40/-/32,32,34,34/-/green")
	perched.play("6:6-8").gives("b,b,8,40/-/32,32,34,34/-/blue@8")

	// Turned back onto the squadron it perched on, it crashes.
	perched.play("4:6-6").gives("b,b,b,40/-/b,b,34,34/-/green")

	// It does not fly from a perch on 18.
	given(t, "", "b,15/-/44,44/-/blue").play("6:15-18").gives("b,18/-/44,44/-/blue@18")
}

func TestRule11ASquadronTurnsBackASmallerRoll(t *testing.T) {
	// A squadron on blue's 29.
	given(t, "", "27,56/-/3,3/-/blue").
		offers(3, "3:27-28").
		offers(4, "4:27-27").
		offers(5, "5:27-26").
		refuses("5:27-32", 11, "must-turn-back").
		refuses("5:27-26-30", 11, "must-turn-back").
		play("5:27-26").gives("26,56/-/3,3/-/green")

	// It turns at the nearest, and nothing blocks the way back.
	given(t, "", "28,56,56,56/-/3,3,5,5/-/blue").offers(5, "5:28-25")
	given(t, "", "28,56,56,56/-/1,1,3,3/-/blue").offers(5, "5:28-25")

	// It goes back no further than the start spot.
	given(t, "", "1,56/-/28,28/-/blue").offers(5, "5:1-0")

	// It captures or crashes where it stops, but does not fly.
	given(t, "", "28,56,56/-/1,3,3/-/blue").play("3:28-27").gives("27,56,56/-/b,3,3/-/green")
	given(t, "", "28,56,56,56/-/1,1,3,3/-/blue").play("3:28-27").gives("b,56,56,56/-/b,b,3,3/-/green")
	given(t, "", "19,56/-/46,46/-/blue").offers(3, "3:19-18")
}

func TestRule12TheFinishNeedsTheExactNumber(t *testing.T) {
	s := given(t, "", "b,54,56/-/b,b,b/-/blue").
		offers(2, "2:54-56").
		offers(3, "3:54-55").
		offers(4, "4:54-54").
		refuses("3:54-56", 12, "needs-exact-roll").
		refuses("1:56-55", 12, "already-home")
	s.play("2:54-56").gives("b,56,56/-/b,b,b/-/green")
	s.play("5:54-53").gives("b,53,56/-/b,b,b/-/green")
}

func TestRule13TheFirstWithAllPlanesHomeWins(t *testing.T) {
	given(t, "", "b,b/-/55,56/-/green").wonBy().places().
		play("1:55-56").gives("b,b/-/56,56/-/blue").
		wonBy(aeroplane.Green).places(aeroplane.Green).
		offers(5).
		refuses("5:b-0", 13, "match-over").
		refuses("stop", 13, "match-over")
	given(t, "", "b/50/-/b/yellow").play("6:50-56").wonBy(aeroplane.Yellow).mayStop(false)
	given(t, "", "b/b/b/55/red").play("1:55-56").wonBy(aeroplane.Red)

	// A team needs both partners home, and skips the one who is.
	given(t, "teams=on", "55/b/55/b/blue").
		play("1:55-56").wonBy().
		play("1:pass", "2:55-55", "1:pass").gives("56/b/55/b/yellow").
		play("1:pass", "1:55-56").wonBy(aeroplane.Blue, aeroplane.Green)
	given(t, "teams=on", "56/55/b/56/yellow").play("1:55-56").
		wonBy(aeroplane.Yellow, aeroplane.Red).places(aeroplane.Yellow, aeroplane.Red)

	// Partners never capture each other, and teams need four players.
	given(t, "teams=on", "4/b/33/b/blue").play("3:4-7").gives("7/b/33/b/yellow")
	_, err := aeroplane.ParseOptions("teams=on,seats=blue+green+red")
	wantError(t, "a team of one", err, "four seats")
}

func TestRule14TheFirstPlayerIsDrawnOrNamed(t *testing.T) {
	_, err := aeroplane.NewMatch(aeroplane.Options{})
	wantError(t, "before the draw", err, "lot")

	newMatch(t, "first=red").gives("b,b,b,b/b,b,b,b/b,b,b,b/b,b,b,b/red")
	newMatch(t, "seats=blue+green,first=green").gives("b,b,b,b/-/b,b,b,b/-/green")
}
