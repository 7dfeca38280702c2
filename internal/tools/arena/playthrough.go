package arena

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/match"
)

// playthrough is one match in play.
type playthrough struct {
	*Arena
	local *match.Local
	outcome
	index int
	// contestants is by player, and nil for one who sits this match out.
	contestants []contestant
	// secret is "" in a game without dice.
	secret string
	seeds  *rand.Rand
	// kicker is the seat that took the last kick-off, or "" while one is due.
	kicker string
	// offender is the player who forfeited, if one has.
	offender int
}

// play plays the match of that index. It fails only if ctx ends or a record cannot be written.
func (a *Arena) play(ctx context.Context, index int, contestants []contestant) (outcome, error) {
	m, err := a.begin(index, contestants)
	if err != nil {
		return outcome{}, err
	}
	m.tell(func(c contestant) error {
		return c.Begin(ctx, a.config.Game.Info().Name, a.resolved(m.local.Setup.Rules), m.local.Start)
	})
	for err == nil && ctx.Err() == nil && m.forfeit == nil && m.local.Result == nil && m.moves < a.config.MaxMoves {
		err = m.takeTurn(ctx)
	}
	if err == nil && m.forfeit != nil {
		err = m.local.Forfeit(slices.DeleteFunc(slices.Clone(a.rules.Seats), func(seat string) bool { return m.playerOf(seat) != m.offender }))
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return outcome{}, err
	}
	m.winner = m.findWinner()
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, m.seating)
	for _, move := range m.local.Line {
		_, _ = hash.Write([]byte(move.Move + "\n"))
	}
	m.fingerprint = hash.Sum64()
	return m.outcome, m.save()
}

func (a *Arena) begin(index int, contestants []contestant) (*playthrough, error) {
	round := index / len(a.seatings)
	m := &playthrough{Arena: a, index: index, seeds: a.chance("moves", index), contestants: make([]contestant, len(contestants))}
	m.seating, m.thinking = a.seatings[index%len(a.seatings)], make([]thinking, len(contestants))
	for _, player := range m.seating {
		m.contestants[player] = contestants[player]
	}
	rules, start, err := a.config.Game.Start(game.Setup{Options: a.config.Options, Pitch: a.rules.Pitch, Lot: a.chance("lot", round).IntN})
	if err != nil {
		return nil, err
	}
	setup := match.Setup{Game: a.config.Game.Info().Name, Rules: rules, Sitters: map[string]match.Sitter{}}
	if a.config.Game.Info().Dice {
		m.secret = a.diceSecret(round)
		setup.DiceHash = dice.Hash(m.secret)
	}
	for _, seat := range rules.Seats {
		setup.Sitters[seat] = match.Sitter{Kind: match.Bot, Name: a.names[m.playerOf(seat)]}
	}
	m.first = a.sideOf(start.Standing().Turn)
	m.local, err = match.NewLocal(setup, start)
	return m, err
}

func (m *playthrough) referee() match.Referee {
	r := m.local.Referee(0)
	r.Secret = m.secret
	return r
}

func (m *playthrough) playerOf(seat string) int { return m.seating[m.sideOf(seat)] }

func (m *playthrough) takeTurn(ctx context.Context) error {
	standing := m.local.Standing
	player := m.playerOf(standing.Turn)
	if r := m.referee(); r.Needs() == game.NeedsRoll {
		if err := m.local.Add(r.Throw(r.NextRoll())); err != nil {
			return err
		}
	}
	t := Turn{State: m.local.Current, Seats: m.rules.Seats, Roll: m.local.Roll, Seed: NewSeed(m.seeds.Uint64)}
	start := time.Now()
	move, err := m.contestants[player].Choose(ctx, t)
	took := time.Since(start)
	if err != nil {
		m.disqualify(player, err)
		return nil
	}
	m.thinking[player].add(thinking{1, took, took})

	moved, err := m.referee().Play(move)
	if err != nil {
		m.disqualify(player, Illegal(move, standing.Position, err))
		return nil
	}
	if err := m.local.Add(moved); err != nil {
		return err
	}
	m.count(standing, moved)
	m.tell(func(c contestant) error { return c.Follow(ctx, moved.Move) })
	return nil
}

// count notes a move that was played from a standing.
func (m *playthrough) count(from game.Standing, played match.Event) {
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
func (m *playthrough) tell(news func(contestant) error) {
	for player, c := range m.contestants {
		if c == nil {
			continue
		}
		if err := news(c); err != nil {
			m.disqualify(player, err)
		}
	}
}

// disqualify stops a contestant, whose replies may be out of step from now
// on. Only the first fault forfeits, and none once the last move is made.
func (m *playthrough) disqualify(player int, cause error) {
	m.contestants[player].Stop()
	if m.forfeit == nil && m.local.Result == nil {
		m.offender, m.forfeit = player, &Forfeit{Match: m.index + 1, Player: m.names[player], Cause: Printable(cause.Error())}
	}
}

func (m *playthrough) findWinner() int {
	switch result := m.local.Result; {
	case result == nil:
		return unfinished
	case len(result.Winners) == 0:
		return drawn
	default:
		return m.sideOf(result.Winners[0])
	}
}

// derive gives each use of chance its own stream. Nothing then depends on the
// order in which matches are played, and a bot's seeds tell nothing of the dice.
func (a *Arena) derive(use string, index int) [32]byte {
	return sha256.Sum256(fmt.Appendf(nil, "%d:%s:%d", a.config.Seed, use, index))
}

func (a *Arena) chance(use string, index int) *rand.Rand {
	return rand.New(rand.NewChaCha8(a.derive(use, index)))
}

// diceSecret is shared by the matches of a round, which is what pairs them.
func (a *Arena) diceSecret(round int) string {
	secret := a.derive("dice", round)
	return hex.EncodeToString(secret[:])
}
