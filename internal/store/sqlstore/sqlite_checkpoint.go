package sqlstore

import "os"

const (
	// appendsPerCheckpoint fill about 3,000 pages of the WAL when each has its own commit.
	appendsPerCheckpoint = 1000
	// lateCheckpoint leaves SQLite's own for what is not an append.
	lateCheckpoint = "wal_autocheckpoint(8000)"
	// walLimit gives back the disk after a backup has kept the WAL from starting over.
	walLimit   = "journal_size_limit(33554432)"
	checkpoint = "PRAGMA wal_checkpoint(PASSIVE)"
)

// checkpoints belongs to the goroutine that commits.
type checkpoints struct {
	// file is the database. Closing it would drop the process's locks on it, so it outlives the connections.
	file    *os.File
	appends int
	// copied is nil unless one is under way, and is closed when it ends.
	copied chan struct{}
}

// maintain copies the WAL into the database on another connection, since SQLite
// would make the moves wait for that. One that fails loses nothing: the next does its work.
func (f *sqliteFile) maintain(appends int) {
	c := &f.checkpoints
	c.appends += appends
	select {
	case <-c.copied:
		// The WAL starts over only if all is copied, also the little that has come meanwhile.
		_, _ = f.store.writer.Exec(checkpoint)
		c.appends, c.copied = 0, nil
	default:
	}
	if c.copied == nil && c.appends >= appendsPerCheckpoint {
		c.copied = make(chan struct{})
		go func(copied chan<- struct{}) {
			defer close(copied)
			// SQLite syncs only once it has copied all, which would leave that to the moves. The second round is short.
			for range 2 {
				_, _ = f.store.reader.Exec(checkpoint)
				_ = c.file.Sync()
			}
		}(c.copied)
	}
}
