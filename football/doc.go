// Package football implements the rules of Piłka nożna, a board game in which
// two sides of five pawns run along the lines of a pitch and kick a ball, off
// the boards if they like, into each other's goal.
//
// A [Pitch] is read from a drawing. A [Position] says where everything stands
// on it, and lists and judges each [Move]. A [Match] adds the score and the
// limits set by its [Options]. Positions, moves and matches are small values
// that can be compared with ==; playing a move returns a new one. Everything is
// safe for concurrent use, and nothing reads a clock or tosses a coin: the
// caller does both.
//
// An illegal move gives a [*RuleError]. Its rule numbers and the notation are set
// out in docs/rules/football.md, and the format of a drawing in docs/players/pitches.md.
package football
