package web

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// TestPageLogic runs each test/**/*.test.ts with node --test, as a subtest named after the file.
// The tests are in test/, which mirrors src/, because all of src/ is embedded in the binary.
func TestPageLogic(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		const missing = "the page's unit tests need Node.js 20 or later"
		if os.Getenv("CI") == "true" {
			t.Fatal(missing)
		}
		t.Skip(missing)
	}
	for _, name := range testNames(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script := bundle(t, filepath.Join("test", name+testSuffix))
			output, err := exec.CommandContext(t.Context(), node, "--enable-source-maps", "--test", "--test-reporter=spec", script).CombinedOutput()
			if err != nil {
				t.Error(err)
			}
			t.Logf("\n%s", output)
		})
	}
}

const testSuffix = ".test.ts"

func testNames(t *testing.T) []string {
	t.Helper()
	var names []string
	err := fs.WalkDir(os.DirFS("test"), ".", func(path string, _ fs.DirEntry, err error) error {
		if name, isTest := strings.CutSuffix(path, testSuffix); isTest {
			names = append(names, name)
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d test files: %v", len(names), err)
	}
	return names
}

// bundle compiles a test and its imports into one script, and returns the script's path.
func bundle(t *testing.T, source string) string {
	t.Helper()
	script := filepath.Join(t.TempDir(), "test.mjs")
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{source},
		Outfile:     script,
		Write:       true,
		Bundle:      true,
		Platform:    esbuild.PlatformNode,
		Format:      esbuild.FormatESModule,
		Sourcemap:   esbuild.SourceMapInline,
		Loader:      map[string]esbuild.Loader{".css": esbuild.LoaderEmpty, ".pitch": esbuild.LoaderText},
	})
	if len(result.Errors) > 0 {
		t.Fatal(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{Kind: esbuild.ErrorMessage}), ""))
	}
	return script
}
