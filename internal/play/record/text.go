package record

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"

	"github.com/playfield/playfield/internal/play/fault"
)

// MaxSize holds the longest match that a server allows several times over.
const MaxSize = 4 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

var errEncoding = fault.Named("encoding", errors.New("the file is not valid UTF-8, nor UTF-16 with a byte order mark: save it as UTF-8"))

// decode reads a file in UTF-8, or in UTF-16 with a byte order mark, with any line ends.
func decode(in io.Reader) (string, error) {
	saved, err := io.ReadAll(io.LimitReader(in, MaxSize+1))
	if err != nil {
		return "", err
	}
	if len(saved) > MaxSize {
		return "", fault.Named("too-large", fmt.Errorf("a record has at most %d MB", MaxSize>>20), "most", MaxSize>>20)
	}
	text, _, err := transform.String(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), string(saved))
	// The decoder replaces what it cannot read. In valid UTF-8, a replacement character is the writer's own.
	if err != nil || strings.ContainsRune(text, 0) || strings.ContainsRune(text, utf8.RuneError) && !utf8.Valid(saved) {
		return "", errEncoding
	}
	return lineEnds.Replace(text), nil
}

// lookalikes are the Cyrillic letters that a Russian keyboard gives for a field's column.
var lookalikes = strings.NewReplacer("а", "a", "с", "c", "е", "e")

// Plain undoes what keyboards and word processors do to the notation.
func Plain(text string) string {
	return lookalikes.Replace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Pd, r), r == '−':
			return '-'
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return unicode.ToLower(r)
	}, width.Fold.String(text)))
}

// CleanName keeps any script and emoji, and drops what could break a line,
// steer a terminal or turn the text around it, and words in which nothing can be seen.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), strings.ContainsRune(blanks, r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF':
			return -1
		}
		return r
	}, name)
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return !strings.ContainsFunc(word, isVisible) })
	return strings.Join(words, " ")
}

// blanks are drawn as spaces, though Unicode counts them as letters or symbols: the Hangul
// fillers, the empty Braille cell, the object replacement, two hieroglyphs and the null notehead.
const blanks = "\u3164\uFFA0\u2800\uFFFC\U00013441\U00013442\U0001D159"

// isVisible is false for what only changes its neighbours, such as a joiner or an accent.
// A character that is newer than Go's tables counts as visible, since it may be an emoji.
func isVisible(r rune) bool {
	return !unicode.In(r, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}
