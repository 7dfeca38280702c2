//go:build unix

package arena

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives a program its own process group. Its children can then be
// killed with it, and Ctrl-C does not reach it and pass for a forfeit.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// kill ignores errors, which mean that there was nothing left to kill.
func kill(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
	_ = p.Kill() // In case it has left its group.
}
