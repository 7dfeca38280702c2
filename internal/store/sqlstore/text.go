package sqlstore

import (
	"encoding/hex"
	"strings"
	"unicode/utf8"
)

// PostgreSQL refuses NUL and broken UTF-8, which a URL or an action's id may
// hold. Both databases keep such text as this mark and its bytes in hexadecimal.
const hexMark = "\x01"

func needsEscape(text string) bool {
	return strings.HasPrefix(text, hexMark) || strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text)
}

// escape changes a query's arguments in place.
func escape(args []any) []any {
	for i, arg := range args {
		if text, ok := arg.(string); ok && needsEscape(text) {
			args[i] = hexMark + hex.EncodeToString([]byte(text))
		}
	}
	return args
}

// unescape restores the fields that a row was scanned into.
func unescape(fields []any) {
	for _, field := range fields {
		switch text := field.(type) {
		case *string:
			*text = unescaped(*text)
		case *[]byte:
			*text = unescaped(*text)
		}
	}
}

func unescaped[Text string | []byte](text Text) Text {
	if len(text) == 0 || text[0] != hexMark[0] {
		return text
	}
	plain, err := hex.DecodeString(string(text[1:]))
	if err != nil {
		return text
	}
	return Text(plain)
}
