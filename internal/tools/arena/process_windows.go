package arena

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate keeps Ctrl-C from reaching a program and passing for a forfeit.
func isolate(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// kill does not reach the program's children, which see only their input end.
func kill(p *os.Process) { _ = p.Kill() }
