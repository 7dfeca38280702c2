package aeroplane

// cachedRoute is a route across an empty board. Most moves meet nobody, so listing
// and playing them is a look-up, and only the rest are planned in full.
type cachedRoute struct {
	longest  Move
	declined Move    // without the optional jump; the same as longest if there is none
	landings stepSet // where any enemy would matter
	steps    stepSet // where a squadron would matter: the landings and the steps counted
}

// routeCache is indexed by the options that shape routes, the roll and the step
// left. The route planner fills it, so it holds no rules of its own.
var routeCache [routeOptions + 1][six][stepIndexes]cachedRoute

func init() {
	for options := range routeCache {
		p := emptyBoard(Options{flags(options)})
		for roll := 1; roll <= six; roll++ {
			for from := Base; from < Finish; from++ {
				*p.options.cachedRoute(from, roll) = p.planCachedRoute(from, roll)
			}
		}
	}
}

func (o Options) cachedRoute(from Step, roll int) *cachedRoute {
	return &routeCache[o.flags&routeOptions][roll-1][from.index()]
}

func (p Position) planCachedRoute(from Step, roll int) cachedRoute {
	var r route
	p.route(&r, from, roll, 0)
	c := cachedRoute{longest: r.move()}
	for _, leg := range r.legs[:r.length] {
		c.landings |= leg.to.set()
	}
	c.steps = c.landings
	for step := from + 1; step < r.legs[0].to; step++ {
		c.steps |= step.set()
	}
	r.declineJump()
	c.declined = r.move()
	return c
}

// obstacles returns the steps that may change a route which touches them: the
// enemy squadrons, and the shortcut if planes under it count.
func (o Options) obstacles(squadrons stepSet) stepSet {
	if o.has(crossingOn) {
		return squadrons | flightStart.set()
	}
	return squadrons
}
