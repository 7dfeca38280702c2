package record

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/playfield/playfield/internal/game"
)

// MaxName is counted in code points, of which one emoji may take ten.
const MaxName = 60

// SeatTag names the tag for who plays a seat.
func SeatTag(seat string) string { return strings.ToUpper(seat[:1]) + seat[1:] }

// Player returns a bot's level, or else a name that is safe to print, which may be empty.
func (r Record) Player(seat string) (name string, level int) {
	name = r.Get(SeatTag(seat))
	if digits, isBot := strings.CutPrefix(name, "bot:"); isBot {
		if level, err := strconv.Atoi(digits); err == nil && level >= 1 && level <= game.MaxLevel {
			return "", level
		}
	}
	if name == "person" || name == "open" {
		return "", 0
	}
	printable := []rune(CleanName(name))
	return string(printable[:min(len(printable), MaxName)]), 0
}

// CleanName keeps any script and emoji, and drops what could break a line,
// steer a terminal or turn the text around it.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF':
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(name), " ")
}
