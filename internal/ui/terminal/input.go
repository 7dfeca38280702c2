package terminal

import (
	"bufio"
	"context"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/playfield/playfield/internal/play/record"
)

// maxLine holds any path. The rest of a longer line is dropped.
const maxLine = 4096

// readLines gives what is typed, safe to print, and closes the channel at the end of input.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(in, maxLine)
		// No UTF-8 begins so, and the byte order marks of UTF-16 do.
		if first, err := reader.Peek(1); err == nil && first[0] >= 0xFE {
			reader = bufio.NewReaderSize(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(reader), maxLine)
		}
		for {
			start, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			line := record.CleanName(strings.ToValidUTF8(string(start), "?"))
			for more {
				_, more, _ = reader.ReadLine()
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
