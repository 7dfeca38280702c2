package game

func (s footballState) Ahead() []string {
	if homeGoals, awayGoals := s.match.Score(); homeGoals == awayGoals {
		return nil
	}
	return s.Sides()[0]
}

func (footballState) Placed() []string { return nil }

func (s aeroplaneState) Ahead() []string {
	position, sides := s.match.Position(), s.Sides()
	flown := map[string]int{}
	for _, seat := range position.Options().Seats() {
		for _, step := range position.Planes(seat) {
			flown[seat.String()] += int(step)
		}
	}
	lead := 0
	for i := range sides[0] {
		lead += flown[sides[0][i]] - flown[sides[1][i]]
	}
	if lead == 0 && len(s.Placed()) == 0 {
		return nil
	}
	return sides[0]
}

func (s aeroplaneState) Placed() []string {
	if s.match.Position().Options().Teams() {
		return nil
	}
	return texts(s.match.Tally().Finished)
}
