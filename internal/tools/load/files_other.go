//go:build !unix

package load

func checkOpenFiles(int) error { return nil }
