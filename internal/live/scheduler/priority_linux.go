package scheduler

import (
	"runtime"
	"syscall"
)

const lowestPriority = 19

// lowerPriority lowers the calling goroutine's priority for the rest of its life. Its
// thread ends with it, since only a privileged process could raise it again.
func lowerPriority() {
	runtime.LockOSThread()
	if thread := syscall.Gettid(); thread != syscall.Getpid() { // The main thread cannot end.
		_ = syscall.Setpriority(syscall.PRIO_PROCESS, thread, lowestPriority)
	}
}
