package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

// longestName keeps a name from crowding a sentence off its line.
const longestName = 20

func (s *session) tell(key string, pairs ...any) {
	s.notes = append(s.notes, s.Words.Text(key, pairs...))
}

// panel has the players and the facts, and on a screen as many of the last moves as fill its rows.
func (s *session) panel(width, rows int) []string {
	lines := []string{bold.Render(s.Words.Text(s.Setup.Game + ".name"))}
	facts := s.board.facts()
	if clock := s.referee().Clock(); clock != nil {
		left := clock.Left()
		facts = append(facts, fmt.Sprintf("%d:%02d", int(left.Minutes()), int(left.Seconds())%60))
	}
	for _, line := range wrap(width, strings.Join(facts, " ∙ ")) {
		lines = append(lines, faint.Render(line))
	}
	for _, seat := range s.Setup.Seats {
		lines = append(lines, s.seatRows(seat, width)...)
	}
	lines = append(lines, "")
	if s.Size != nil {
		for i := max(0, len(s.Line)-(rows-len(lines))); i < len(s.Line); i++ {
			move := s.Line[i]
			lines = append(lines, fmt.Sprintf("%s %s %s", s.badge(move.Seat), move.Move, faint.Render(s.board.remark(move.Detail))))
		}
	}
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, width, "…")
	}
	return lines
}

func (s *session) seatRows(seat string, width int) []string {
	score, pieces := s.board.standing(seat)
	name, pointer := s.playerName(seat), " "
	if seat == s.Standing.Turn && s.Result == nil {
		name, pointer = bold.Render(name), "◂"
	}
	if s.isBot(seat) {
		name += " " + faint.Render(s.Words.Level(cmp.Or(s.Seats.Named(seat).Level, match.StandInLevel)))
	}
	room := width - len("123  12") - ansi.StringWidth(score)
	return []string{
		fmt.Sprintf("%s %s %s %s", s.badge(seat), words.Pad(ansi.Truncate(name, room, "…"), room), bold.Render(score), pointer),
		"    " + faint.Render(pieces),
	}
}

func letter(say *words.Catalogue, seat string) string { return say.Text("terminal.letter." + seat) }

func (s *session) badge(seat string) string {
	return seatPaints[seat].style().Bold(true).Render(" " + letter(s.Words, seat) + " ")
}

// playerName is what sentences call the player of a seat.
func (s *session) playerName(seat string) string {
	colour, name := s.Words.Seat(s.Setup.Game, seat), ansi.Truncate(s.Seats.Named(seat).Name, longestName, "…")
	switch {
	case s.isBot(seat):
		return s.Words.Text("bot.name", "seat", colour)
	case name == "":
		return colour
	}
	for _, other := range s.Seats {
		if other.ID != seat && other.Name == s.Seats.Named(seat).Name {
			return s.Words.Text("player.namesake", "name", name, "seat", colour)
		}
	}
	return name
}

func (s *session) turnLine(prompt string) string {
	line := s.badge(s.Standing.Turn) + " "
	switch people := s.people(); {
	case s.page != nil:
		return faint.Render(prompt)
	case len(people) == 1 && people[0] == s.Standing.Turn:
		line += bold.Render(s.Words.Text("turn.yours"))
	default:
		line += bold.Render(s.Words.Text("turn.named", "name", s.playerName(s.Standing.Turn)))
	}
	return line + " ∙ " + prompt
}

func (s *session) resultText() string {
	winners := s.Result.Winners
	if people := s.people(); len(people) == 1 && len(winners) == 1 && winners[0] == people[0] {
		return s.Words.Text("result.youWin")
	}
	names := make([]string, len(winners))
	for i, seat := range winners {
		names[i] = s.playerName(seat)
	}
	return s.Words.Result(s.Result.Tag(), names)
}
