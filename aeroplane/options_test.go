package aeroplane_test

import (
	"strings"
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

func TestOptionSeats(t *testing.T) {
	equal(t, "default", aeroplane.Options{}.Seats(), []aeroplane.Seat{aeroplane.Blue, aeroplane.Yellow, aeroplane.Green, aeroplane.Red})
	equal(t, "out of order", options(t, "seats=red+blue").Seats(), []aeroplane.Seat{aeroplane.Blue, aeroplane.Red})
	newMatch(t, "seats=yellow+green+red,first=red").gives("-/b,b,b,b/b,b,b,b/b,b,b,b/red")
}

func TestOptionFirst(t *testing.T) {
	for _, want := range allSeats {
		got, named := options(t, "first="+want.String()).First()
		equal(t, "named", named, true)
		equal(t, "first", got, want)
	}
	_, named := options(t, "first=red,first=lot").First()
	equal(t, "named under lot", named, false)
}

func TestOptionTeams(t *testing.T) {
	equal(t, "default", aeroplane.Options{}.Teams(), false)
	equal(t, "on", options(t, "teams=on").Teams(), true)
	given(t, "teams=off", "4/b/33/b/blue").play("3:4-7").gives("7/b/b/b/yellow")
	given(t, "teams=on", "4/b/33/b/blue").play("3:4-7").gives("7/b/33/b/yellow")
}

func TestOptionPlanes(t *testing.T) {
	newMatch(t, "planes=1,first=blue").gives("b/b/b/b/blue").refuses("1:56-55", 1, "no-plane-there")
	newMatch(t, "planes=2,first=blue").gives("b,b/b,b/b,b/b,b/blue")
	newMatch(t, "planes=3,first=blue").gives("b,b,b/b,b,b/b,b,b/b,b,b/blue")
}

func TestOptionTakeoff(t *testing.T) {
	for option, want := range map[string][]int{"56": {5, 6}, "6": {6}, "246": {2, 4, 6}} {
		p := position(t, "takeoff="+option, "b/-/b/-/blue")
		var got []int
		for roll := 1; roll <= 6; roll++ {
			if p.CanMove(aeroplane.Base, roll) == nil {
				got = append(got, roll)
			}
		}
		equal(t, "rolls that take off", got, want)
	}
}

func TestOptionJump(t *testing.T) {
	given(t, "jump=forced", "12/-/b/-/blue").
		offers(2, "2:12-14-18-30").
		refuses("2:12-14", 5, "jump-forced")
	given(t, "jump=off", "12/-/b/-/blue").
		offers(2, "2:12-14").
		offers(6, "6:12-18-30").
		refuses("2:12-14-18-30", 5, "cannot-jump")
}

func TestOptionFlightJump(t *testing.T) {
	given(t, "flight-jump=on", "12/-/b/-/blue").
		offers(6, "6:12-18-30", "6:12-18-30-34").
		offers(2, "2:12-14", "2:12-14-18-30") // it has already jumped
	given(t, "flight-jump=on,jump=forced", "12/-/b/-/blue").offers(6, "6:12-18-30-34")
	given(t, "flight-jump=on,jump=off", "12/-/b/-/blue").offers(6, "6:12-18-30")
}

func TestOptionRebound(t *testing.T) {
	// Green's steps 41 and 46 are Blue's 15 and 20.
	given(t, "rebound=stay", "17,56/-/46,46/-/blue").offers(5, "5:17-18").refuses("5:17-18-30", 11, "must-turn-back")
	given(t, "rebound=fly", "17,56/-/46,46/-/blue").
		offers(5, "5:17-18-30").
		offers(4, "4:17-19").
		refuses("5:17-18", 6, "flight-forced").
		refuses("5:17-22", 11, "must-turn-back").
		play("5:17-18-30").gives("30,56/-/46,46/-/green")
	given(t, "rebound=fly", "13,56/-/41,41/-/blue").offers(3, "3:13-14", "3:13-14-18-30")
	given(t, "rebound=fly,jump=forced", "13,56/-/41,41/-/blue").offers(3, "3:13-14-18-30").refuses("3:13-14", 5, "jump-forced")
	given(t, "rebound=fly,jump=off", "13,56/-/41,41/-/blue").offers(3, "3:13-14")
	given(t, "rebound=fly,flight-jump=on", "17,56/-/46,46/-/blue").offers(5, "5:17-18-30", "5:17-18-30-34")

	// Each touch-down captures, and a crash ends the move.
	given(t, "rebound=fly", "13,56,56,56/-/4,40,41,41/-/blue").play("3:13-14-18-30").gives("30,56,56,56/-/b,b,41,41/-/green")
	given(t, "rebound=fly", "19,56,56,56/-/44,44,46,46/-/blue").offers(3, "3:19-18").play("3:19-18").gives("b,56,56,56/-/b,b,46,46/-/green")
	// The jump may lead into the very squadron that turned the plane back.
	given(t, "rebound=fly", "9,56/-/36,36/-/blue").play("5:9-6-10").gives("b,56/-/b,b/-/green")
	// The finish turns a plane back by another rule, and a perch is no landing.
	given(t, "rebound=fly", "15,56/-/44,44/-/blue").offers(6, "6:15-18")

	equal(t, "the default, spelt out", options(t, "rebound=fly,rebound=stay").String(), aeroplane.Options{}.String())
	equal(t, "the default is named", strings.Contains(aeroplane.Options{}.String(), "rebound"), false)
	equal(t, "fly, read back", options(t, options(t, "rebound=fly").String()) == options(t, "rebound=fly"), true)
}

func TestOptionCrossing(t *testing.T) {
	given(t, "crossing=off", "16/-/53/-/blue").play("2:16-18-30").gives("30/-/53/-/green")
	given(t, "crossing=on", "16/53/53/53/blue").play("2:16-18-30").gives("30/53/b/53/yellow")
	given(t, "crossing=on,teams=on", "16/53/53/53/blue").play("2:16-18-30").gives("30/53/53/53/yellow")

	// The crossed plane falls even if the flight then crashes.
	given(t, "crossing=on", "b,b,16/-/4,4,53/-/blue").play("2:16-18-30").gives("b,b,b/-/b,b,b/-/green")

	// Two ground the flight, and 18 is a plain field of the plane's colour.
	given(t, "crossing=on", "12,56/-/53,53/-/blue").
		offers(6, "6:12-18", "6:12-18-22").
		offers(2, "2:12-14", "2:12-14-18")
}

func TestOptionSquadron(t *testing.T) {
	given(t, "squadron=pass", "27,56/-/3,3/-/blue").
		offers(5, "5:27-32").
		offers(6, "6:27-33").
		play("2:27-29").gives("b,56/-/b,b/-/green")
}

func TestOptionThirdSix(t *testing.T) {
	twice := given(t, "third-six=base", "b,1,53,56/-/b,b,b,9/-/blue").
		play("6:1-7").gives("b,7,53,56/-/b,b,b,9/-/blue+1").
		play("6:7-13").gives("b,13,53,56/-/b,b,b,9/-/blue+2")

	twice.offers(6, "6:pass").refuses("6:13-19", 3, "third-six").
		play("6:pass").gives("b,b,b,56/-/b,b,b,9/-/green").mayStop(false)
	twice.play("2:13-15").gives("b,15,53,56/-/b,b,b,9/-/green")
	twice.play("stop").gives("b,13,53,56/-/b,b,b,9/-/green")

	// A perched plane goes too, and the count shows that a 6 has just been played.
	given(t, "third-six=base", "b,29/-/3,3/-/blue@29+2").play("6:pass").gives("b,b/-/3,3/-/green")
	given(t, "third-six=base", "7/-/b/-/blue+1").mayStop(true)
}

func TestOptionFinish(t *testing.T) {
	given(t, "finish=over", "54/-/b/-/blue").
		offers(1, "1:54-55").
		offers(5, "5:54-56").
		play("5:54-56").wonBy(aeroplane.Blue)
}

func TestOptionPlaces(t *testing.T) {
	const blue, yellow, green, red = aeroplane.Blue, aeroplane.Yellow, aeroplane.Green, aeroplane.Red
	given(t, "places=on", "55/55/b/55/red").places().
		play("1:55-56").wonBy().places(red).
		play("2:55-55", "1:55-56").wonBy().places(red, yellow).
		play("1:pass").gives("55/56/b/56/blue").
		play("1:55-56").wonBy(red).places(red, yellow, blue, green)

	given(t, "places=on", "b/-/55/-/green").play("1:55-56").wonBy(green).places(green, blue)
	given(t, "places=on", "b/56/b/56/blue").wonBy().places(yellow, red)
	given(t, "places=on,teams=on", "56/b/55/b/green").play("1:55-56").wonBy(blue, green).places(blue, green)
}

func TestOptionsAsText(t *testing.T) {
	const rulebook = "seats=blue+yellow+green+red,first=lot,teams=off,planes=4,takeoff=56,jump=choice," +
		"flight-jump=off,crossing=off,squadron=block,third-six=free,finish=bounce,places=off"
	const others = "seats=yellow+red,first=red,teams=off,planes=3,takeoff=246,jump=off," +
		"flight-jump=on,crossing=on,squadron=pass,third-six=base,finish=over,places=on"
	equal(t, "zero value", aeroplane.Options{}.String(), rulebook)
	equal(t, "nothing", options(t, ""), aeroplane.Options{})
	equal(t, "overridden", options(t, others+","+rulebook), aeroplane.Options{})
	equal(t, "round trip", options(t, others).String(), others)

	for text, want := range map[string]string{
		"traditional":                          "takeoff=6,jump=forced,flight-jump=on,crossing=on",
		"jump=off,Traditional,takeoff=56":      "jump=forced,flight-jump=on,crossing=on",
		", Seats = RED + blue , PLANES=2,":     "seats=blue+red,planes=2",
		"first=red,seats=blue+green,first=lot": "seats=blue+green",
		"seats=blue+red,teams=on,teams=off":    "seats=blue+red",
	} {
		equal(t, text, options(t, text), options(t, want))
	}
}

func TestParseOptionsNamesTheFault(t *testing.T) {
	for text, cause := range map[string]string{
		"speed=2":                    `unknown option "speed": want seats, first, teams`,
		"traditional=on":             "traditional on its own",
		"jump=maybe":                 `option jump cannot be "maybe": want one of choice, forced, off`,
		"teams":                      `option teams cannot be "": want one of off, on`,
		"planes=5":                   "want one of 4, 1, 2, 3",
		"seats=blue":                 "want two to four",
		"seats=blue+blue":            "option seats",
		"seats=blue+red+pink":        "option seats",
		"teams=on,seats=blue+green":  "teams=on needs all four seats",
		"first=red,seats=blue+green": "first=red names an empty seat",
	} {
		_, err := aeroplane.ParseOptions(text)
		wantError(t, text, err, cause)
	}
}
