package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tools/wasm"
)

var someEngine = fstest.MapFS{wasm.Module: {Data: []byte("module")}, wasm.Runtime: {Data: []byte("// runtime\n")}}

func TestAnExportedFolderHasEveryFileThatItNames(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "site")
	check.NoError(t, export(someEngine, folder))
	for _, name := range []string{"index.html", "service-worker.js"} {
		text, err := os.ReadFile(filepath.Join(folder, name))
		check.NoError(t, err)
		addresses := regexp.MustCompile(`/?assets/[\w.-]+`).FindAllString(string(text), -1)
		if len(addresses) == 0 {
			t.Errorf("%s names no file", name)
		}
		for _, address := range addresses {
			if _, err := os.Stat(filepath.Join(folder, address)); err != nil || strings.HasPrefix(address, "/") {
				t.Errorf("%s names %s: %v", name, address, err)
			}
		}
	}
}

func TestAnExportReplacesOnlyAnEarlierOne(t *testing.T) {
	for page, name := range map[string]string{"index.html": "", "service-worker.js": "", "Gry.HTML": "Gry.HTML"} {
		folder := t.TempDir()
		path := filepath.Join(folder, name)
		check.NoError(t, export(someEngine, path))
		check.NoError(t, export(someEngine, path))
		check.NoError(t, os.WriteFile(filepath.Join(folder, page), []byte("my homework"), 0o600))
		if err := export(someEngine, path); err == nil || !strings.Contains(err.Error(), page+" exists") {
			t.Errorf("exporting over %s: %v", page, err)
		}
		kept, err := os.ReadFile(filepath.Join(folder, page))
		check.NoError(t, err)
		check.Equal(t, page, string(kept), "my homework")
	}
}
