package record

// MoveComment is what Playfield writes beside a move. The goal is that of game.Played.
func MoveComment(seat, goal string, byBot bool) string {
	comment := seat
	if goal == "none" {
		comment += ", shot clock"
	} else if goal != "" {
		comment += ", goal for " + goal
	}
	if byBot {
		comment += ", by a bot"
	}
	return comment
}

// OwnComment reports whether a move's comment is Playfield's, and not a person's.
func OwnComment(comment, seat, goal string) bool {
	return comment == seat || comment == MoveComment(seat, goal, false) || comment == MoveComment(seat, goal, true)
}
