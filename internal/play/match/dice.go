package match

import (
	"slices"
	"time"

	"github.com/playfield/playfield/internal/play/dice"
)

// Dice is what it takes to check a match's rolls.
type Dice struct {
	Hash     string   `json:"hash"`
	Seeds    []string `json:"seeds"`
	Rolls    int      `json:"rolls"`
	Secret   string   `json:"secret,omitempty" doc:"Revealed when the match is over."`
	Rethrown bool     `json:"rethrown,omitempty" doc:"A take-back withdrew rolls, and fresh ones were thrown."`
}

// rolls is what the log says of the dice.
type rolls struct {
	count, lastSeq int
	// seeders has the player of each of the seeds.
	seeds, seeders []string
	rethrown       bool
}

func (d rolls) after(e *Event) rolls {
	switch {
	case e.Seed != "":
		d.seeds, d.seeders = append(slices.Clip(d.seeds), e.Seed), append(slices.Clip(d.seeders), e.Player)
	case e.Type == Rolled:
		d.count, d.lastSeq = d.count+1, e.Seq
	case e.Type == TakenBack:
		d.rethrown = d.rethrown || d.lastSeq > e.BackTo
	}
	return d
}

func (d rolls) seededBy(player string) bool { return slices.Contains(d.seeders, player) }

// NextRoll depends on the secret and the log alone, so a roll that is lost
// before it is stored comes out the same again.
func (r Referee) NextRoll() int { return dice.Roll(r.Secret, r.dice.seeds, r.dice.count+1) }

// Dice is nil unless the rolls come from a secret.
func (r Referee) Dice() *Dice {
	if r.Setup.DiceHash == "" {
		return nil
	}
	d := &Dice{Hash: r.Setup.DiceHash, Seeds: append([]string{}, r.dice.seeds...), Rolls: r.dice.count, Rethrown: r.dice.rethrown}
	if r.Result != nil {
		d.Secret = r.Secret
	}
	return d
}

// SeedWait is how long a bot holds the first roll for the players' seeds.
const SeedWait = 10 * time.Second

// AwaitsSeeds reports whether the first roll should wait for somebody's seed.
func (m *Match) AwaitsSeeds() bool {
	return m.Setup.AwaitSeeds && m.Setup.DiceHash != "" && m.dice.count == 0 &&
		slices.ContainsFunc(m.Seats.humans(), func(player string) bool { return !m.dice.seededBy(player) })
}

func (r Referee) addSeed(player string, a Action) (Event, error) {
	return Event{Type: Seeded, Seat: r.Seats.HeldBy(player)[0], Seed: a.Seed}, r.checkSeed(player, a.Seed)
}

func (m *Match) checkSeed(player, seed string) error {
	switch {
	case m.Result != nil:
		return errOver
	case m.Setup.RealDice:
		return invalid("bad-seed", "a real die takes no seed")
	case m.Setup.DiceHash == "":
		return invalid("bad-seed", "this game has no dice")
	case m.dice.count > 0:
		return invalid("seed-too-late", "seeds are added before the first roll")
	case m.dice.seededBy(player):
		return invalid("bad-seed", "you have added a seed already")
	}
	if err := dice.CheckSeed(seed); err != nil {
		return invalid("bad-seed", "%v", err)
	}
	return nil
}
