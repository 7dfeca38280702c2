package record

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// MaxSize holds the longest match that a server allows several times over.
const MaxSize = 4 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode reads a file in UTF-8 or UTF-16, with any line ends.
func decode(in io.Reader) (string, error) {
	saved, err := io.ReadAll(io.LimitReader(in, MaxSize+1))
	if err != nil {
		return "", err
	}
	if len(saved) > MaxSize {
		return "", fmt.Errorf("a record has at most %d MB", MaxSize>>20)
	}
	// Without a byte order mark, UTF-16 shows by the zero bytes around a tag's bracket.
	encoding := textunicode.UTF8
	if at := bytes.Index(saved, []byte("\x00[\x00")); at >= 0 && at%2 == 0 {
		encoding = textunicode.UTF16(textunicode.BigEndian, textunicode.IgnoreBOM)
	} else if at >= 0 {
		encoding = textunicode.UTF16(textunicode.LittleEndian, textunicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(textunicode.BOMOverride(encoding.NewDecoder()), saved)
	return lineEnds.Replace(string(text)), err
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
