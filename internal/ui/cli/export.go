package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/tools/wasm"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR | FILE.html",
		Short: "Write the site in a form that plays with no server",
		Long: "Write the site in a form that plays with no server: on one device, and against the bots.\n" +
			"A folder works from any static host, under any path. A file plays when it is double-clicked.\n" +
			"It replaces an earlier export, and refuses to replace any other file.",
		Example: "  playfield export public\n  playfield export playfield.html",
		Args:    exactArgs(1),
		RunE: run(func(command *cobra.Command, args []string) error {
			engine, err := wasm.Embedded()
			if err == nil {
				err = export(engine, args[0])
			}
			if err != nil {
				return fmt.Errorf("cannot export to %s: %w", args[0], err)
			}
			fmt.Fprintln(command.OutOrStdout(), "exported the site to", args[0])
			return nil
		}),
	}
}

func export(engine fs.FS, path string) error {
	if path == "" {
		return errors.New("the name is empty")
	}
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".html" || extension == ".htm" {
		page, err := site.SingleFile(web.Files, engine)
		if err != nil {
			return err
		}
		return writeExport(filepath.Dir(path), site.File{Name: filepath.Base(path), Content: page})
	}
	files, err := site.Static(web.Files, engine)
	if err != nil {
		return err
	}
	return writeExport(path, files...)
}

// writeExport writes nothing if it would replace a file that is not ours.
func writeExport(folder string, files ...site.File) error {
	signed := func(content []byte) bool { return bytes.Contains(content, []byte(site.Signature)) }
	for _, file := range files {
		before, err := os.ReadFile(filepath.Join(folder, file.Name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err == nil && signed(file.Content) && !signed(before) {
			return fmt.Errorf("%s exists and is not from an export; choose another name", file.Name)
		}
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		// The rename keeps a host from serving half a file.
		partial := path + ".partial"
		err := os.WriteFile(partial, file.Content, 0o644)
		if err == nil {
			err = os.Rename(partial, path)
		}
		if err != nil {
			_ = os.Remove(partial)
			return err
		}
	}
	return nil
}
