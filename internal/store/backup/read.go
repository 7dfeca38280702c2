package backup

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

// Contents is what can be read of a backup, in today's schema.
type Contents struct {
	Store *sqlstore.Store
	Lost  sqlstore.Loss
	work  scratch
}

// Read works on a copy of a backup, or of a database that no server is using. The file itself may be read-only.
func Read(ctx context.Context, path string) (_ *Contents, err error) {
	work, err := newScratch(os.TempDir())
	if err != nil {
		return nil, fmt.Errorf("cannot write to %s: %w", os.TempDir(), err)
	}
	defer func() {
		if err != nil {
			work.remove()
		}
	}()
	raw, sound := work.file("raw.db"), work.file("sound.db")
	if _, err := copyFile(path, raw); err != nil {
		return nil, err
	}
	// After a crash, the latest moves are in the write-ahead log, and so may be the file's end.
	logged, err := copyFile(path+"-wal", raw+"-wal")
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	if logged == 0 {
		if err := checkLength(raw); err != nil {
			return nil, err
		}
	}
	source, err := sqlstore.OpenSnapshot(ctx, raw)
	if err != nil {
		return nil, errors.Unwrap(err) // The wrapping names the copy.
	}
	c := &Contents{work: work}
	_, c.Lost, err = source.Save(ctx, sound)
	source.Close()
	if err = errors.Join(blameOwnDisk(err, os.TempDir()), os.Remove(raw)); err == nil {
		c.Store, err = sqlstore.Open(ctx, sound)
	}
	return c, err
}

// Close removes the copy.
func (c *Contents) Close() {
	_ = c.Store.Close() // Nothing in it is kept.
	c.work.remove()
}

// checkLength holds a file to its SQLite header. SQLite itself fills a short last page with zeros, and takes one byte for an empty database.
func checkLength(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	const magic, pageSizeAt, pagesAt = "SQLite format 3\x00", 16, 28
	var header [pagesAt + 4]byte
	read, _ := io.ReadFull(file, header[:]) // What is missing is judged below.
	size, err := file.Seek(0, io.SeekEnd)
	switch {
	case err != nil:
		return err
	case size == 0:
		return errors.New("the file is empty")
	case !strings.HasPrefix(magic, string(header[:min(read, len(magic))])):
		return sqlstore.ErrDamaged
	case read < len(header):
		return errors.New("the file is cut short; copy it again")
	}
	if whole := int64(binary.BigEndian.Uint16(header[pageSizeAt:])) * int64(binary.BigEndian.Uint32(header[pagesAt:])); size < whole {
		return fmt.Errorf("the file is cut short, to %d of %d bytes; copy it again, "+
			"or save what is left with 'playfield backup NEW --database sqlite:FILE'", size, whole)
	}
	return nil
}

func copyFile(from, to string) (size int64, err error) {
	source, err := os.Open(from)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return 0, err
	}
	size, err = io.Copy(target, source)
	return size, errors.Join(err, target.Close())
}
