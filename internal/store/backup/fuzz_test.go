package backup

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

// A damaged backup is refused without blaming the disk, or else restores with every match or with word of a loss.
func FuzzDamagedBackup(f *testing.F) {
	const pageSize = 4096
	whole, err := os.ReadFile("../../tests/promises/testdata/stored/v3/playfield.db")
	check.NoError(f, err)
	const matches = 13
	f.Add([]byte{30, 0xf1, 0xf0, 0xff})
	f.Fuzz(func(t *testing.T, edits []byte) {
		damaged := slices.Clone(whole)
		// An edit is a page, a place in it and a byte. Half go to a page's header, which holds its structure.
		for edit := range slices.Chunk(edits[:min(len(edits)/4, 8)*4], 4) {
			at := int(edit[2])
			if edit[1]%2 == 1 {
				at += int(edit[1]>>4) << 8
			}
			damaged[(int(edit[0])*pageSize+at)%len(damaged)] = edit[3]
		}
		folder := t.TempDir()
		path := filepath.Join(folder, "monday.db")
		check.NoError(t, os.WriteFile(path, damaged, 0o600))
		contents, err := Read(t.Context(), path)
		if errors.Is(err, sqlstore.ErrUnwritable) || errors.Is(err, sqlstore.ErrFull) {
			t.Fatal(err)
		}
		if err != nil {
			return
		}
		defer contents.Close()
		to, err := sqlstore.Open(t.Context(), filepath.Join(folder, "restored.db"))
		check.NoError(t, err)
		defer to.Close()
		restored, err := sqlstore.Copy(t.Context(), contents.Store, to)
		check.NoError(t, err)
		if restored < matches && contents.Lost.Err() == nil {
			t.Errorf("%d of %d matches are restored, without a word", restored, matches)
		}
	})
}
