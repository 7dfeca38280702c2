package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"testing/fstest"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// documents returns a folder with the manual, the licence, and the licences of the modules in the binary.
func documents(folder string, info *debug.BuildInfo) (fstest.MapFS, error) {
	notices, err := notices(info)
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{folder: file(fs.ModeDir|0o755, nil), folder + "/THIRD-PARTY.txt": file(0o644, notices)}
	for _, top := range []string{"README.md", "LICENSE", "docs", "examples"} {
		if err := addTree(files, folder+"/", os.DirFS("."), top); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func notices(info *debug.BuildInfo) ([]byte, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	list := exec.Command("go", "list", "-m", "-f", "{{.Path}} {{.Dir}}")
	for _, module := range info.Deps {
		list.Args = append(list.Args, module.Path)
	}
	modules, err := list.Output()
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	for line := range strings.Lines("Go " + string(goRoot) + string(modules)) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		licences, err := licencesIn(folder)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		fmt.Fprintf(&text, "===== %s =====\n\n%s\n", name, licences)
	}
	return text.Bytes(), nil
}

func licencesIn(folder string) (licences []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		licence, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		licences = append(licences, licence...)
	}
	if len(licences) == 0 {
		return nil, fs.ErrNotExist
	}
	return licences, nil
}
