//go:build unix

package load

import (
	"fmt"
	"syscall"
)

// spareFiles are for the database, listeners and requests.
const spareFiles = 200

// checkOpenFiles holds for the server too, which has the same limit and as many sockets.
func checkOpenFiles(sockets int) error {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) == nil && float64(limit.Cur) < float64(sockets+spareFiles) {
		return fmt.Errorf("this takes %d open files, and the limit is %d; play fewer matches, or raise it with ulimit -n", sockets+spareFiles, limit.Cur)
	}
	return nil
}
