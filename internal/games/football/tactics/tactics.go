// Package tactics answers exact questions about a football position, for the
// coach and the puzzles. Once ctx has ended its answers mean nothing, so a
// caller checks ctx before it uses them.
package tactics

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// maxTries bounds a search through the defender's moves. It is above the number
// of runs there can be, so it cuts short only a search through kicks.
const maxTries = 400

// WinningMoves returns every move that forces a goal within 1 to 3 turns, and none
// for fewer turns or before the kick-off.
func WinningMoves(ctx context.Context, p football.Position, turns int) []football.Move {
	moves, _ := bot.Solve(ctx, p, turns)
	return moves
}

// Quickest returns the fewest turns, up to a limit, in which the side to move
// forces a goal, and the moves that do it. It returns 0 if there are none.
func Quickest(ctx context.Context, p football.Position, limit int) (int, []football.Move) {
	for turns := 1; turns <= limit; turns++ {
		if moves := WinningMoves(ctx, p, turns); len(moves) > 0 {
			return turns, moves
		}
	}
	return 0, nil
}

// Escape looks for a move after which the opponent cannot force a goal within
// 1 or 2 turns. Without one, exhaustive tells whether every move was tried.
// For 1 turn they all are, since each costs little.
func Escape(ctx context.Context, p football.Position, turns int) (escape football.Move, found, exhaustive bool) {
	tries := 0
	for move, conceded := range Outcomes(ctx, p, turns) {
		if conceded == 0 {
			return move, true, false
		}
		if tries++; tries == maxTries && turns > 1 || ctx.Err() != nil {
			return football.Move{}, false, false
		}
	}
	return football.Move{}, false, true
}

// Outcomes yields each of Defences with the number of turns in which the
// opponent then forces a goal: 1 for an own goal too, and 0 if not within turns,
// which is 1 or 2.
func Outcomes(ctx context.Context, p football.Position, turns int) iter.Seq2[football.Move, int] {
	return func(yield func(football.Move, int) bool) {
		// A shot that refutes one move refutes most, and costs far less to try than a search.
		var shots []football.Move
		concedes := func(move football.Move) int {
			next, outcome, _ := p.Play(move)
			scoring := func(shot football.Move) bool { return scores(next, shot) }
			if outcome.OwnGoal || slices.ContainsFunc(shots, scoring) {
				return 1
			}
			winners := WinningMoves(ctx, next, turns)
			if i := slices.IndexFunc(winners, scoring); i >= 0 {
				shots = append(shots, winners[i])
				return 1
			}
			return min(len(winners), 1) * turns
		}
		for move := range Defences(p) {
			if !yield(move, concedes(move)) {
				return
			}
		}
	}
}

func scores(p football.Position, move football.Move) bool {
	_, outcome, _ := p.Play(move)
	return outcome.Goal && !outcome.OwnGoal
}

// Defences yields every legal turn once, first those that leave the ball with the mover.
func Defences(p football.Position) iter.Seq[football.Move] {
	return func(yield func(football.Move) bool) {
		moves, team := p.AppendMoves(nil), p.Pawns(p.Turn())
		for _, keeping := range []bool{true, false} {
			for _, move := range moves {
				if keepsBall(move, team, p.Ball()) == keeping && !yield(move) {
					return
				}
			}
		}
	}
}

// BestDefence returns the first of Defences with the greatest merit, as slices.Compare orders it.
// A move with no merit is never chosen.
func BestDefence(ctx context.Context, p football.Position, meritOf func(football.Position, football.Outcome) []int) (best football.Move) {
	var most []int
	tries := 0
	for move := range Defences(p) {
		if tries++; tries > maxTries || ctx.Err() != nil {
			break
		}
		next, outcome, _ := p.Play(move)
		if merit := meritOf(next, outcome); slices.Compare(merit, most) > 0 {
			best, most = move, merit
		}
	}
	return best
}

func keepsBall(move football.Move, team []football.Field, ball football.Field) bool {
	if to, kicks := move.Kick(); kicks {
		ball = to
	}
	from, to, _ := move.Run()
	return ball == to || ball != from && slices.Contains(team, ball)
}

// WithTurn returns the position as if it were a side's turn. Both sides must have lined up.
func WithTurn(p football.Position, side football.Side) football.Position {
	text := strings.TrimSuffix(p.String(), p.Turn().String()) + side.String()
	if turned, err := football.ParsePosition(p.Pitch(), text); err == nil {
		return turned
	}
	return p
}

// Simplest returns the move that is easiest to see: the one with the fewest
// bounces, and then the shortest run. There must be one.
func Simplest(p football.Position, moves []football.Move) football.Move {
	const longestRun = 4
	var simplest football.Move
	least := -1
	for _, move := range moves {
		run, ball, _ := p.Routes(move)
		if effort := len(ball)*(longestRun+1) + len(run); least < 0 || effort < least {
			simplest, least = move, effort
		}
	}
	return simplest
}

// Bounces counts the fewest bounces that a legal move needs.
func Bounces(p football.Position, move football.Move) int {
	_, ball, _ := p.Routes(move)
	return max(0, len(ball)-2)
}

// TakeBall reports whether the side to move has the ball or can run to it, and gives that run.
func TakeBall(p football.Position) (run string, taken bool) {
	for _, r := range p.Runs() {
		if r.To == p.Ball() {
			return r.From.String() + "-" + r.To.String(), true
		}
	}
	return "", p.MustKick()
}
