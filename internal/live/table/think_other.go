//go:build !linux

package table

func giveWay() {}
