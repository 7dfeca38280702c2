package aeroplane

// judge says whether m is legal. For the move of a plane, it sets r to its route.
func (p *Position) judge(r *route, m Move) verdict {
	if m.stop {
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
	longest := *r
	if r.move() == m || r.declineJump() && r.move() == m {
		return allowed
	}
	return longest.faultIn(m)
}

func (p *Position) judgeStop(afterSix bool) verdict {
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

func (p *Position) judgeRoll(roll int) verdict {
	switch {
	case p.Over():
		return matchOver
	case !validRoll(roll):
		return badRoll
	}
	return allowed
}

func (p *Position) judgePass(roll int) verdict {
	for _, from := range &p.planes[p.turn] {
		if p.hindrance(from, roll) == allowed {
			return mustMove
		}
	}
	return allowed
}

func (p *Position) judgePlane(from Step, roll int) verdict {
	if p.slotOf(from) < 0 {
		return noPlaneThere
	}
	return p.hindrance(from, roll)
}

// hindrance says what keeps one of the mover's planes from moving. Squadrons
// and the finish never do: they only change its route.
func (p *Position) hindrance(from Step, roll int) verdict {
	switch {
	case from == Finish:
		return alreadyHome
	case p.isThirdSix(roll):
		return thirdSix
	case p.perch != noPerch && from != p.perch:
		return perchedPlaneMustMove
	case from == Base && !p.options.takesOff(roll):
		return needsTakeoffRoll
	}
	return allowed
}

// faultIn names the rule that m overlooks at the point where it leaves the route.
func (r *route) faultIn(m Move) verdict {
	legal := r.move()
	agreed := uint8(1) // steps of the path; the first is where both start
	for agreed < min(m.length, legal.length) && m.path[agreed] == legal.path[agreed] {
		agreed++
	}
	switch {
	case r.crashed && agreed == legal.length:
		return crashEndsMove
	case r.perched:
		return mustPerch
	case r.turnedBack:
		return mustTurnBack
	case r.bounced:
		return needsExactRoll
	case agreed == 1:
		return wrongRoute
	case agreed == legal.length:
		if m.path[agreed] == legal.To()+jumpLength {
			return cannotJump
		}
	case r.legs[agreed-1].kind == Flight:
		return flightForced
	case r.optional == 0:
		return jumpIsForced
	}
	return wrongRoute
}
