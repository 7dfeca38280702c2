// Package aeroplane holds the rules of Aeroplane Chess (飞行棋), a race for two
// to four players with four planes each and one die.
//
// A [Position] is the board and whose turn it is. It lists the legal moves for
// a roll, plays them, and traces their routes for display. A [Match] adds the
// little that depends on earlier moves: whether an extra roll may be declined,
// and the order of finishing. [Options] choose the players and the house rules.
//
// Options, positions, moves and matches are small, immutable and comparable
// values, safe to share between goroutines. Playing a move returns a new value.
// The package throws no dice: a roll is an argument, and it is for the caller
// to check that a move carries the roll that was thrown.
//
// # Notation
//
// A position gives each seat's steps, or "-" for an empty seat, and then who
// rolls. "@" marks a perched plane. "+" counts this turn's sixes, under the
// option third-six=base only.
//
//	b,b,0,14/-/b,3,3,56/-/blue
//	b,b,0,29/-/b,3,3,56/-/blue@29+1
//
// A move gives the roll, the step that the plane leaves, and every touch-down.
//
//	5:b-0          take off
//	3:7-10         move three steps
//	2:12-14-18-30  move, jump, and fly the shortcut
//	3:pass         no plane can move
//	stop           decline the extra roll after a 6
//
// Rule numbers refer to docs/rules/aeroplane.md in this module.
package aeroplane
