package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
	"testing/fstest"
)

// .ci/distribution unpacks and runs the other kind of archive.
func TestAZipHoldsItsFilesInOneFolder(t *testing.T) {
	var packed bytes.Buffer
	if err := writeZip(&packed, fstest.MapFS{"top/docs/a.md": file(0o644, []byte("text"))}); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	if content, err := fs.ReadFile(archive, "top/docs/a.md"); string(content) != "text" {
		t.Errorf("read %q, %v", content, err)
	}
}
