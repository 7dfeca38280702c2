//go:build unix

package cli

import (
	"os"

	"golang.org/x/sys/unix"
)

// linkedAndOpen reports whether a file has several names, and SQLite's lock from another process.
// This process must not have it open, since closing a file drops all one's locks on it.
func linkedAndOpen(path string) bool {
	var info unix.Stat_t
	if unix.Stat(path, &info) != nil || info.Nlink < 2 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	lock := unix.Flock_t{Type: unix.F_WRLCK}
	return unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock) == nil && lock.Type != unix.F_UNLCK
}
