//go:build !unix

package cli

func linkedAndOpen(string) bool { return false }
