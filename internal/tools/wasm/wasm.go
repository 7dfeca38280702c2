// Package wasm builds the engine that plays in a browser, and holds it once it is built.
package wasm

//go:generate go run ./build built

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/playfield/playfield/web"
)

// The files of an engine.
const (
	// Module is gzipped WebAssembly. The page unpacks it, so that it is small from any host.
	// Under the name .gz, some hosts would have the browser unpack it first.
	Module = "engine.bin"
	// Runtime is Go's script that runs the module, and must be of the same version.
	Runtime   = "wasm_exec.js"
	stampName = "stamp"
)

// The reasons why a binary has no engine.
var (
	ErrMissing  = errors.New("this binary has no engine for the browser; run \"go generate ./...\" in the checkout and build it again")
	ErrOutdated = errors.New("this binary's engine for the browser does not fit its pages; run \"go generate ./...\" in the checkout and build it again")
)

// OutdatedWarning is what a server logs for ErrOutdated.
const OutdatedWarning = "pages cannot play without this server"

//go:embed all:built
var built embed.FS

// Embedded returns the engine that go generate built before this binary was.
func Embedded() (fs.FS, error) {
	switch stored, err := built.ReadFile("built/" + stampName); {
	case err != nil:
		return nil, ErrMissing
	case !bytes.Equal(stored, stamp()):
		return nil, ErrOutdated
	}
	return fs.Sub(built, "built")
}

// stamp sums up the types in which the page and the engine speak, so that an
// engine from before a git pull is not served with a page that it cannot answer.
func stamp() []byte {
	sum := sha256.New()
	for _, pattern := range []string{"src/api/*.gen.ts", "src/games/*/*.gen.ts", "src/device/messages.ts"} {
		names, _ := fs.Glob(web.Files, pattern) // Only a bad pattern fails.
		for _, name := range names {
			text, _ := web.Files.ReadFile(name) // It has just been listed.
			sum.Write(text)
		}
	}
	return fmt.Appendf(nil, "%x\n", sum.Sum(nil))
}

// Build writes the engine's files to a folder. It runs the go command, in the module's checkout.
func Build(folder string) error {
	path := filepath.Join(folder, "engine.wasm")
	defer os.Remove(path)
	if _, err := goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "github.com/playfield/playfield/cmd/device"); err != nil {
		return err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", Runtime))
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	_, err = packer.Write(module)
	return errors.Join(err, packer.Close(),
		os.WriteFile(filepath.Join(folder, Module), packed.Bytes(), 0o644),
		os.WriteFile(filepath.Join(folder, Runtime), runtime, 0o644),
		os.WriteFile(filepath.Join(folder, stampName), stamp(), 0o644))
}

func goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
