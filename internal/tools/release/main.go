// Release builds the archives and the exports of a release, and their checksums. Run it from the
// top of the checkout:
//
//	go run ./internal/tools/release [-out FOLDER] [SYSTEM/ARCH ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(*out, targets); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(out string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	if err := goCommand(nil, "generate", "./..."); err != nil {
		return err
	}
	var checksums bytes.Buffer
	save := func(name string, content []byte) error {
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(filepath.Join(out, name))
		return os.WriteFile(filepath.Join(out, name), content, 0o644)
	}
	for _, target := range targets {
		name, archive, err := pack(target)
		if err == nil {
			err = save(name, archive)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
	}
	page, folder, err := exports()
	if err != nil {
		return fmt.Errorf("the exports: %w", err)
	}
	return errors.Join(save("playfield.html", page), save("playfield-site.zip", folder),
		os.WriteFile(filepath.Join(out, "SHA256SUMS"), checksums.Bytes(), 0o644))
}

func goCommand(environment []string, args ...string) error {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	return command.Run()
}

func pack(target string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	program, extension, write := "playfield", ".tar.gz", writeTarGz
	if system == "windows" {
		program, extension, write = "playfield.exe", ".zip", writeZip
	}
	binary, err := build(system, arch)
	if err != nil {
		return "", nil, err
	}
	info, err := buildinfo.Read(bytes.NewReader(binary))
	if err != nil {
		return "", nil, err
	}
	// Go takes the version from the checkout's tag or commit.
	folder := fmt.Sprintf("playfield-%s-%s-%s", strings.Trim(info.Main.Version, "()"), system, arch)
	files, err := documents(folder, info)
	if err != nil {
		return "", nil, err
	}
	files[folder+"/"+program] = file(0o755, binary)
	var packed bytes.Buffer
	err = write(&packed, files)
	return folder + extension, packed.Bytes(), err
}

func build(system, arch string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "playfield-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "playfield")
	target := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	if err := goCommand(target, "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path, "./cmd/playfield"); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// file gives every entry the same time, so that one commit always gives the same archives.
func file(mode fs.FileMode, content []byte) *fstest.MapFile {
	return &fstest.MapFile{Mode: mode, Data: content, ModTime: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)}
}

func writeTarGz(out io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(out io.Writer, files fs.FS) error {
	archive := zip.NewWriter(out)
	return errors.Join(archive.AddFS(files), archive.Close())
}
