//go:build !linux

package postgrestest

import "syscall"

// Elsewhere the tests are not run as root.
func unprivileged() *syscall.SysProcAttr { return nil }

func handOver(...string) error { return nil }
