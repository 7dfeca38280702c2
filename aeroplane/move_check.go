package aeroplane

// checkMove says whether m is legal. For the move of a plane, it sets r to its route.
func (p Position) checkMove(r *route, m Move) *violation {
	if m.IsStop() {
		return p.checkStop(false)
	}
	roll := m.Roll()
	if why := p.checkRoll(roll); why != nil {
		return why
	}
	if m.IsPass() {
		return p.checkPass(roll)
	}
	if why := p.checkPlane(m.From(), roll); why != nil {
		return why
	}
	p.route(r, m.From(), roll, p.enemySquadrons())
	if r.move() == m {
		return nil
	}
	longest := *r
	if r.declineJump() && r.move() == m {
		return nil
	}
	return longest.violationIn(m)
}

func (p Position) checkStop(afterSix bool) *violation {
	switch {
	case p.Over():
		return matchOver
	case p.perch != noPerch:
		return perchedPlaneMustMove
	case !afterSix:
		return cannotStop
	}
	return nil
}

func (p Position) checkRoll(roll int) *violation {
	switch {
	case p.Over():
		return matchOver
	case !validRoll(roll):
		return badRoll
	}
	return nil
}

func (p Position) checkPass(roll int) *violation {
	if p.movable(roll) != 0 {
		return mustMove
	}
	return nil
}

func (p Position) checkPlane(from Step, roll int) *violation {
	switch {
	case from < Base || from > Finish || !p.hasPlaneOn(from):
		return noPlaneThere
	case p.movable(roll).has(from):
		return nil
	case from == Finish:
		return alreadyHome
	case p.isThirdSix(roll):
		return thirdSix
	case p.perch != noPerch:
		return perchedPlaneMustMove
	}
	return needsTakeoffRoll
}

// violationIn names the rule that m breaks at the point where it leaves the route.
func (r *route) violationIn(m Move) *violation {
	legal := r.move()
	agreed := 1 // steps of the path; the first is where both start
	for agreed < min(m.length(), legal.length()) && m.at(agreed) == legal.at(agreed) {
		agreed++
	}
	landings := r.legs[:]
	if r.turnsAfter(0) {
		landings = landings[1:]
	}
	switch {
	case r.crashed && agreed == legal.length():
		return crashEndsMove
	case r.perched:
		return mustPerch
	case r.turnedBack && (agreed == 1 || legal.length() == 2):
		return mustTurnBack
	case r.bounced:
		return needsExactRoll
	case agreed == 1:
		return wrongRoute
	case agreed == legal.length():
		if m.at(agreed) == legal.To()+jumpLength {
			return cannotJump
		}
	case landings[agreed-1].kind == Flight:
		return flightForced
	case r.optional == 0:
		return jumpIsForced
	}
	return wrongRoute
}
