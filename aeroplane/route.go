package aeroplane

const (
	// maxTouchDowns are those after the die's steps, a jump and a flight.
	maxTouchDowns = 3
	// maxLegs adds the way up to a squadron that turns the plane back.
	maxLegs = maxTouchDowns + 1
)

// route is the way one plane goes with one roll. Listing, playing and tracing
// moves all start from it, so they cannot disagree.
//
// A move holds at most one choice, whether to jump, and declining ends the
// move. So a route is the longest way, and the other is a prefix of it.
type route struct {
	roll     uint8
	from     Step
	length   uint8 // of legs
	optional uint8 // the index of a jump that may be declined, or 0
	legs     [maxLegs]routeLeg

	crashed, perched, turnedBack, bounced bool
}

type routeLeg struct {
	kind Kind
	to   Step
}

// route plans the move of a plane that can move, given p.enemySquadrons().
func (p Position) route(r *route, from Step, roll int, squadrons stepSet) {
	*r = route{roll: uint8(roll), from: from}
	target := from + Step(roll)
	barrier, barred := p.barrier(from, target, squadrons)
	switch {
	case from == Base: // rule 2
		r.add(Takeoff, Start)
	case barred && roll == six: // rule 10
		r.add(Forward, barrier)
		r.perched = true
	case barred: // rule 11
		r.add(Forward, barrier)
		r.land(Back, max(Start, barrier-(target-barrier)), squadrons)
		r.turnedBack = true
		if p.options.has(reboundFly) {
			p.jumpAndFly(r, squadrons)
		}
	case target > Finish && !p.options.has(finishOver): // rule 12
		r.add(Forward, Finish)
		r.add(Back, Finish-(target-Finish))
		r.bounced = true
	default:
		r.land(Forward, min(target, Finish), squadrons)
		p.jumpAndFly(r, squadrons)
	}
}

// barrier returns the nearest squadron that bars the steps between from and target.
func (p Position) barrier(from, target Step, squadrons stepSet) (Step, bool) {
	if p.options.has(squadronPass) {
		return 0, false
	}
	nearest := squadrons.beyond(from).first()
	return nearest, nearest < target
}

// jumpAndFly extends a route from where the die left it (rules 5 to 7).
func (p Position) jumpAndFly(r *route, squadrons stepSet) {
	mayJump := !p.options.has(jumpOff)
	for !r.crashed {
		switch at := r.end(); {
		case at == flightStart && p.enemiesUnderFlight().len() < 2:
			r.land(Flight, flightEnd, squadrons)
			mayJump = mayJump && p.options.has(flightJumpOn)
		case mayJump && at.startsJump():
			if !p.options.has(jumpForced) {
				r.optional = r.length
			}
			r.land(Jump, at+jumpLength, squadrons)
			mayJump = false
		default:
			return
		}
	}
}

func (r *route) add(kind Kind, to Step) {
	r.legs[r.length] = routeLeg{kind, to}
	r.length++
}

// land adds a leg that may end in a crash (rule 9).
func (r *route) land(kind Kind, to Step, squadrons stepSet) {
	r.add(kind, to)
	r.crashed = squadrons.has(to)
}

func (r *route) end() Step { return r.legs[r.length-1].to }

// declineJump cuts the route short before its optional jump, if it has one.
func (r *route) declineJump() bool {
	if r.optional == 0 {
		return false
	}
	r.length, r.optional, r.crashed = r.optional, 0, false
	return true
}

// turnsAfter reports whether leg i ends where the plane turns round, without a touch-down.
func (r *route) turnsAfter(i uint8) bool { return i == 0 && (r.turnedBack || r.bounced) }

// move returns the route as the notation has it: touch-downs only.
func (r *route) move() Move {
	m := pass(int(r.roll)).then(r.from)
	for i := range r.length {
		if !r.turnsAfter(i) {
			m = m.then(r.legs[i].to)
		}
	}
	return m
}

// victims returns the enemies that leg i of r sends to base (rules 4, 7 and 9).
func (p Position) victims(r *route, i uint8) planeSet {
	if r.perched || r.turnsAfter(i) {
		return 0
	}
	victims := p.enemiesOn(r.legs[i].to)
	if r.legs[i].kind == Flight {
		victims |= p.enemiesUnderFlight()
	}
	return victims
}
