package postgrestest

import (
	"os"
	"syscall"
)

// nobody stands in for root, as whom PostgreSQL refuses to run.
const nobody = 65534

func unprivileged() *syscall.SysProcAttr {
	// The signal stops a server whose test has been killed.
	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attributes
}

func handOver(paths ...string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	for _, path := range paths {
		if err := os.Chown(path, nobody, nobody); err != nil {
			return err
		}
	}
	return nil
}
