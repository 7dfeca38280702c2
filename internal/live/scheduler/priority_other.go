//go:build !linux

package scheduler

func lowerPriority() {}
