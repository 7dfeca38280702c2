package aeroplane_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

// These tests guard against faults that players report in other versions of the game.

func TestTurnPassesWhenNoMoveIsPossible(t *testing.T) {
	for _, planes := range []string{"b,b,b,b", "b,56,56,56"} {
		for roll := 1; roll <= 4; roll++ {
			pass := fmt.Sprintf("%d:pass", roll)
			given(t, "", planes+"/-/b,b,b,9/-/blue").offers(roll, pass).
				play(pass).gives(planes + "/-/b,b,b,9/-/green")
		}
	}
}

func TestSixInTheHomeColumnPlacesThePlaneRightly(t *testing.T) {
	for _, seat := range allSeats {
		for from, to := range map[int]int{50: 56, 51: 55, 52: 54, 53: 53, 54: 52, 55: 51} {
			board := func(step int) string {
				seats := []string{"b,b", "b,b", "b,b", "b,b", seat.String()}
				seats[seat] = fmt.Sprint("b,", step)
				return strings.Join(seats, "/")
			}
			given(t, "", board(from)).play(fmt.Sprintf("6:%d-%d", from, to)).gives(board(to))
		}
	}
}

// ringField is the board's own formula, kept apart from the package's arithmetic.
func ringField(s aeroplane.Seat, step int) int { return (13*int(s) + step - 1) % 52 }

func TestCaptureSendsTheRightColourHome(t *testing.T) {
	for _, mover := range allSeats {
		for _, other := range allSeats {
			if mover != other {
				checkCaptures(t, mover, other)
			}
		}
	}
}

// checkCaptures lands the mover on every ring step, against the other seat on
// every step outside its base and the finish. Bystanders wait on their start spots.
func checkCaptures(t *testing.T, mover, other aeroplane.Seat) {
	t.Helper()
	for to := 1; to <= 50; to++ {
		if to == 18 {
			continue // the flight lands twice
		}
		for step := 0; step <= 55; step++ {
			onRing := 1 <= step && step <= 50
			if onRing && to > 1 && ringField(other, step) == ringField(mover, to-1) {
				continue // the two would start on one field
			}
			seats := []string{"0", "0", "0", "0"}
			seats[mover], seats[other] = fmt.Sprint(to-1), fmt.Sprint(step)
			s := given(t, "", strings.Join(seats, "/")+"/"+mover.String())

			seats[mover] = fmt.Sprint(to)
			if onRing && ringField(other, step) == ringField(mover, to) {
				seats[other] = "b"
			}
			s.play(fmt.Sprintf("1:%d-%d", to-1, to)).gives(strings.Join(seats, "/") + "/" + ((mover + 1) % 4).String())
		}
	}
}
