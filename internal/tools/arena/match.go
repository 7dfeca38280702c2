package arena

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/record"
)

// match is one match in play.
type match struct {
	*Arena
	outcome
	index int
	// contestants is by player, and nil for one who sits this match out.
	contestants []contestant
	rules       game.Rules
	state       game.State
	// secret is "" in a game without dice.
	secret string
	seeds  *rand.Rand
	steps  []record.Step
	// kicker is the seat that took the last kick-off, or "" while one is due.
	kicker string
	// offender is the player who forfeited, if one has.
	offender int
}

// play plays the match of that index. It fails only if ctx ends or a record cannot be written.
func (a *Arena) play(ctx context.Context, index int, contestants []contestant) (outcome, error) {
	m, err := a.newMatch(index, contestants)
	if err != nil {
		return outcome{}, err
	}
	m.tell(func(c contestant) error { return c.begin(ctx, a.config.Game.Info().Name, a.resolved(m.rules)) })
	for ctx.Err() == nil && m.forfeit == nil && !m.over() && m.moves < a.config.MaxMoves {
		m.takeTurn(ctx)
	}
	if err := ctx.Err(); err != nil {
		return outcome{}, err
	}
	m.winner = m.findWinner()
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, m.seating)
	for _, step := range m.steps {
		_, _ = hash.Write([]byte(step.Move + "\n"))
	}
	m.fingerprint = hash.Sum64()
	return m.outcome, m.save()
}

func (a *Arena) newMatch(index int, contestants []contestant) (m *match, err error) {
	round := index / len(a.seatings)
	m = &match{Arena: a, index: index, seeds: a.chance("moves", index), contestants: make([]contestant, len(contestants))}
	m.seating, m.thinking = a.seatings[index%len(a.seatings)], make([]thinking, len(contestants))
	for _, player := range m.seating {
		m.contestants[player] = contestants[player]
	}
	if a.config.Game.Info().Dice {
		m.secret = a.diceSecret(round)
	}
	m.rules, m.state, err = a.config.Game.Start(game.Setup{Options: a.config.Options, Pitch: a.rules.Pitch, Lot: a.chance("lot", round).IntN})
	if err != nil {
		return nil, err
	}
	m.first = a.sideOf(m.state.Standing().Turn)
	return m, nil
}

func (m *match) over() bool {
	_, over := m.state.Winners()
	return over
}

func (m *match) playerOf(seat string) int { return m.seating[m.sideOf(seat)] }

func (m *match) takeTurn(ctx context.Context) {
	standing := m.state.Standing()
	player := m.playerOf(standing.Turn)
	// 53 bits, so that a bot in any language can hold the seed exactly.
	t := turn{state: m.state, seats: m.rules.Seats, seed: m.seeds.Uint64() >> 11}
	if standing.Needs == game.NeedsRoll {
		t.roll = dice.Roll(m.secret, nil, m.moves+1)
	}
	start := time.Now()
	move, err := m.contestants[player].choose(ctx, t)
	took := time.Since(start)
	if err != nil {
		m.disqualify(player, err)
		return
	}
	m.thinking[player].add(thinking{1, took, took})

	next, played, err := m.state.Play(move)
	if err == nil && played.Roll != t.roll {
		err = fmt.Errorf("the roll is %d", t.roll)
	}
	if err != nil {
		m.disqualify(player, fmt.Errorf("played the illegal move %.60q in %s: %w", move, standing.Position, err))
		return
	}
	m.state = next
	m.count(standing, played)
	m.tell(func(c contestant) error { return c.follow(ctx, played.Move) })
}

// count notes a move that was played from a standing.
func (m *match) count(from game.Standing, played game.Played) {
	m.steps = append(m.steps, record.Step{Move: played.Move, Comment: from.Turn})
	if from.Needs != game.NeedsLineUp {
		m.moves++
	} else if m.kicker == "" { // The side that kicks off lines up first.
		m.kicker = from.Turn
		m.kickOffs++
	}
	if played.Goal == "" {
		return
	}
	if slices.Contains(m.rules.Seats, played.Goal) {
		m.goals++
	}
	if played.Goal == m.kicker {
		m.kickerGoals++
	}
	m.kicker = ""
}

// tell gives news to each contestant in the match.
func (m *match) tell(news func(contestant) error) {
	for player, c := range m.contestants {
		if c == nil {
			continue
		}
		if err := news(c); err != nil {
			m.disqualify(player, err)
		}
	}
}

// disqualify dismisses a contestant, whose replies may be out of step from now
// on. Only the first fault forfeits, and none once the last move is made.
func (m *match) disqualify(player int, cause error) {
	m.contestants[player].dismiss()
	if m.forfeit == nil && !m.over() {
		m.offender, m.forfeit = player, &Forfeit{Match: m.index + 1, Player: m.names[player], Cause: printable(cause.Error())}
	}
}

// findWinner gives a forfeited match to the best placed side of another player.
func (m *match) findWinner() int {
	switch winners, over := m.state.Winners(); {
	case m.forfeit != nil:
		innocent := slices.DeleteFunc(m.state.Sides(), func(side []string) bool { return m.playerOf(side[0]) == m.offender })
		return m.sideOf(innocent[0][0])
	case !over:
		return unfinished
	case len(winners) == 0:
		return drawn
	default:
		return m.sideOf(winners[0])
	}
}
