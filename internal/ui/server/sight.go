package server

import "github.com/playfield/playfield/internal/live/table"

// sight tells the hall whether one socket's page is in sight. Programs never say so, and never count as looking.
type sight struct {
	looking bool
	stop    func()
}

// update takes "" as the match of the front page. With looking nil, only the player may have changed.
func (s *sight) update(hall *table.Hall, player, match string, looking *bool) {
	if looking != nil {
		s.looking = *looking
	}
	s.end()
	if s.looking && player != "" {
		s.stop = hall.Look(player, match)
	}
}

func (s *sight) end() {
	if s.stop != nil {
		s.stop()
	}
}
