// Package tournament is what a tournament is: its log, who may add what to it, and what it adds up to.
// It does no I/O, and reads no clock and no randomness.
package tournament
