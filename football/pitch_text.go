package football

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
)

// This file normalises the encodings and characters that editors and keyboards produce.

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// rowsOf splits a text in UTF-8 or UTF-16 at any kind of line end.
func rowsOf(text string) []string {
	// UTF-16 shows by its byte order mark, or else by where the zero byte of a line's end stands.
	switch at := strings.Index(text, "\n\x00"); {
	case strings.HasPrefix(text, "\xFF\xFE"):
		text = fromUTF16(text, 0)
	case strings.HasPrefix(text, "\xFE\xFF"):
		text = fromUTF16(text, 1)
	case at >= 0:
		text = fromUTF16(text, at%2)
	}
	return strings.Split(lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF")), "\n")
}

func fromUTF16(text string, low int) string {
	units := make([]uint16, len(text)/2)
	for i := range units {
		units[i] = uint16(text[2*i+low]) | uint16(text[2*i+1-low])<<8
	}
	return string(utf16.Decode(units))
}

// lookalikes are typographic lines, and the Cyrillic letters that look like marks.
var lookalikes = map[rune]rune{
	'O': 'o', 'О': 'o', 'В': 'B', 'Х': 'X', 'У': 'Y',
	'−': '-', '─': '-', '│': '|', '╱': '/', '╲': '\\', '╳': 'X', '×': 'X',
}

// symbolOf gives the mark that a character stands for, or a space.
func symbolOf(typed rune) rune {
	const fullWidth = '！' - '!'
	switch {
	case unicode.IsSpace(typed):
		return ' '
	case unicode.Is(unicode.Pd, typed):
		return '-'
	case typed >= '！' && typed <= '～':
		typed -= fullWidth
	}
	if mark, ok := lookalikes[unicode.ToUpper(typed)]; ok {
		return mark
	}
	return unicode.ToUpper(typed)
}

func isMark(symbol rune) bool { return strings.ContainsRune(fieldMarks+lineMarks, symbol) }

// wordOrRule cannot be in a drawing, where neither letters nor dashes stand side by side.
var wordOrRule = regexp.MustCompile(`\pL{3}|---`)

// isDrawn tells a row of the drawing, even one with a typing error, from a title or a note.
func isDrawn(row string) bool {
	marks, others := 0, 0
	for _, symbol := range strings.Map(symbolOf, row) {
		if isMark(symbol) {
			marks++
		} else if symbol != ' ' && !unicode.Is(unicode.Cf, symbol) {
			others++
		}
	}
	const longestTitle = 8 // A title may be all marks, as "Bob" is, but is then short.
	return marks > 2*others && (!wordOrRule.MatchString(row) || marks > longestTitle && strings.Trim(row, "- ") != "")
}

// onlyLines reports whether a row is one of those that lie between two rows of fields.
func onlyLines(row string) bool {
	row = strings.Map(symbolOf, row)
	return strings.ContainsAny(row, lineMarks) && !strings.ContainsAny(row, fieldMarks)
}
