package engine

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

var (
	// The slow commands are right to take long, and the silent one to give no reply.
	slow   = regexp.MustCompile(`(perft|solve)[^\n]*[2-8]`)
	silent = regexp.MustCompile(`(?i)quit[^!-~]*(\n|$)`)

	wellFormed = regexp.MustCompile(`^((hello|ok|best|perft|error) \PC+|(moves|solved)( \PC+)?)\n$`)
)

func FuzzOneLineOutForEachLineIn(f *testing.F) {
	for _, path := range transcripts(f) {
		var input string
		for _, lines := range exchange.FindAllStringSubmatch(read(f, path), -1) {
			if !slow.MatchString(lines[1]) {
				input += lines[1] + "\n"
			}
		}
		f.Add(input)
	}
	f.Add("\uFEFFnew aeroplane\r\n\x00\xff\n\nplay \x1b")
	f.Fuzz(func(t *testing.T, input string) {
		if slow.MatchString(strings.ToLower(input)) || silent.MatchString(input) {
			t.Skip()
		}
		unanswered := 0
		for range strings.Lines(input) {
			unanswered++
		}
		for reply := range strings.Lines(output(t, newEngine(), input)) {
			unanswered--
			if !utf8.ValidString(reply) || !wellFormed.MatchString(reply) {
				t.Errorf("malformed reply %.200q", reply)
			}
		}
		if unanswered != 0 {
			t.Errorf("%d more lines in than out", unanswered)
		}
	})
}
