package aeroplane

// judge says whether m is legal. For the move of a plane, it sets r to its route.
func (p Position) judge(r *route, m Move) verdict {
	if m.IsStop() {
		return p.judgeStop(false)
	}
	roll := m.Roll()
	if why := p.judgeRoll(roll); why != allowed {
		return why
	}
	if m.IsPass() {
		return p.judgePass(roll)
	}
	if why := p.judgePlane(m.From(), roll); why != allowed {
		return why
	}
	p.route(r, m.From(), roll, p.enemySquadrons())
	if r.move() == m {
		return allowed
	}
	longest := *r
	if r.declineJump() && r.move() == m {
		return allowed
	}
	return longest.faultIn(m)
}

func (p Position) judgeStop(afterSix bool) verdict {
	switch {
	case p.Over():
		return matchOver
	case p.perch != noPerch:
		return perchedPlaneMustMove
	case !afterSix:
		return cannotStop
	}
	return allowed
}

func (p Position) judgeRoll(roll int) verdict {
	switch {
	case p.Over():
		return matchOver
	case !validRoll(roll):
		return badRoll
	}
	return allowed
}

func (p Position) judgePass(roll int) verdict {
	if p.movable(roll) != 0 {
		return mustMove
	}
	return allowed
}

func (p Position) judgePlane(from Step, roll int) verdict {
	switch {
	case from < Base || from > Finish || !p.hasPlaneOn(from):
		return noPlaneThere
	case p.movable(roll).has(from):
		return allowed
	case from == Finish:
		return alreadyHome
	case p.isThirdSix(roll):
		return thirdSix
	case p.perch != noPerch:
		return perchedPlaneMustMove
	}
	return needsTakeoffRoll
}

// faultIn names the rule that m overlooks at the point where it leaves the route.
func (r *route) faultIn(m Move) verdict {
	legal := r.move()
	agreed := 1 // steps of the path; the first is where both start
	for agreed < min(m.length(), legal.length()) && m.at(agreed) == legal.at(agreed) {
		agreed++
	}
	switch {
	case r.crashed && agreed == legal.length():
		return crashEndsMove
	case r.perched:
		return mustPerch
	case r.turnedBack:
		return mustTurnBack
	case r.bounced:
		return needsExactRoll
	case agreed == 1:
		return wrongRoute
	case agreed == legal.length():
		if m.at(agreed) == legal.To()+jumpLength {
			return cannotJump
		}
	case r.legs[agreed-1].kind == Flight:
		return flightForced
	case r.optional == 0:
		return jumpIsForced
	}
	return wrongRoute
}
