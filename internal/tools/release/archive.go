package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"testing/fstest"
	"time"
)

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
