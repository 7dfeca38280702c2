package cli

import (
	"fmt"
	"io"
	"os"
)

// maxPitchFile holds the largest pitch with pages of comments.
const maxPitchFile = 64 << 10

// readInput reads a FILE argument, which may be - for standard input.
func readInput[T any](stdin io.Reader, name string, read func(io.Reader) (T, error)) (T, error) {
	if name == "-" {
		return read(stdin)
	}
	return readFile(name, read)
}

func readFile[T any](name string, read func(io.Reader) (T, error)) (none T, err error) {
	if name, err = expandHome(name); err != nil {
		return none, err
	}
	file, err := os.Open(name)
	if err != nil {
		return none, err
	}
	defer file.Close()
	return read(file)
}

// readDrawing stops one byte over the limit, which is enough to refuse the pitch.
func readDrawing(in io.Reader) (string, error) {
	drawing, err := io.ReadAll(io.LimitReader(in, maxPitchFile+1))
	return string(drawing), err
}

// readPitch reads the file of the option pitch=FILE.
func readPitch(name string) (string, error) {
	drawing, err := readFile(name, readDrawing)
	if len(drawing) > maxPitchFile {
		return "", fmt.Errorf("a pitch file has at most %d bytes", maxPitchFile)
	}
	return drawing, err
}
