package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"
)

// exports returns the site as one file, and as a zip of its folder.
func exports() (page, zipped []byte, err error) {
	scratch, err := os.MkdirTemp("", "playfield-release")
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	const pageName, folderName = "playfield.html", "playfield"
	for _, name := range []string{pageName, folderName} {
		if err := goCommand([]string{"CGO_ENABLED=0"}, "run", "-trimpath", "./cmd/playfield", "export", filepath.Join(scratch, name)); err != nil {
			return nil, nil, err
		}
	}
	if page, err = os.ReadFile(filepath.Join(scratch, pageName)); err != nil {
		return nil, nil, err
	}
	files := fstest.MapFS{}
	if err := addTree(files, "", os.DirFS(scratch), folderName); err != nil {
		return nil, nil, err
	}
	var packed bytes.Buffer
	err = writeZip(&packed, files)
	return page, packed.Bytes(), err
}

// addTree copies a file or a folder to files, under a prefix.
func addTree(files fstest.MapFS, prefix string, from fs.FS, top string) error {
	return fs.WalkDir(from, top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			files[prefix+name] = file(fs.ModeDir|0o755, nil)
			return err
		}
		content, err := fs.ReadFile(from, name)
		files[prefix+name] = file(0o644, content)
		return err
	})
}
