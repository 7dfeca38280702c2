package record

import (
	"strings"
	"unicode"
)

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
