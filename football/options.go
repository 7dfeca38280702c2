package football

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
)

// First says who kicks off a match.
type First uint8

// The choices of who kicks off.
const (
	HomeFirst First = iota
	AwayFirst
	CoinToss // to be replaced with one of the others before [NewMatch]
)

// String returns "home", "away" or "coin".
func (f First) String() string {
	if f == CoinToss {
		return "coin"
	}
	return Side(f).String()
}

// Options are what the players agree on before a match. A limit of 0 is none,
// and the first limit reached ends the match. The zero Options are the
// defaults: the classic pitch, home to kick off, and three goals.
type Options struct {
	Pitch     *Pitch // nil is the classic pitch
	First     First
	Goals     int // the first side to this many wins: up to 99; 3 if there is no limit at all
	Minutes   int // playing time, kept by the caller (see [Match.TimeUp]): up to 999
	Turns     int // the match lasts twice this many turns: up to 9999
	ShotClock int // the turns that an attacker has to score in: up to 999
	Margin    int // with Goals, the lead needed to win: up to 99; 0 is the same as 1

	Rounds     int // instead of Goals, the match is the best of this many (see [Round]): up to 99
	RoundClock int // with Rounds, the turns that a kicker has to score in: up to 99; 0 is the same as 10
}

// An intOption is an option that counts something.
type intOption struct {
	name  string
	value *int
	limit int
}

func (o *Options) intOptions() []intOption {
	return []intOption{
		{"goals", &o.Goals, 99},
		{"minutes", &o.Minutes, 999},
		{"turns", &o.Turns, 9999},
		{"shot-clock", &o.ShotClock, 999},
		{"margin", &o.Margin, 99},
		{"rounds", &o.Rounds, 99},
		{"round-clock", &o.RoundClock, 99},
	}
}

func (n intOption) rangeError(value string) error {
	return fmt.Errorf("option %s: want 1 to %d or none, not %.40q", n.name, n.limit, value)
}

func (o Options) endless() bool {
	return o.Goals == 0 && o.Minutes == 0 && o.Turns == 0 && o.Rounds == 0
}

func (o Options) withDefaults() Options {
	if o.Pitch == nil {
		o.Pitch, _ = BuiltinPitch("classic")
	}
	if o.endless() {
		o.Goals = 3
	}
	if o.Margin == 0 {
		o.Margin = 1
	}
	o.RoundClock = cmp.Or(o.RoundClock, defaultRoundClock)
	if o.Rounds == 0 {
		o.RoundClock = 0
	}
	return o
}

func (o Options) check() error {
	if o.First > CoinToss {
		return fmt.Errorf("option first: want home, away or coin, not %d", o.First)
	}
	for _, n := range o.intOptions() {
		if *n.value < 0 || *n.value > n.limit {
			return n.rangeError(strconv.Itoa(*n.value))
		}
	}
	if o.Rounds > 0 && o.Goals > 0 {
		return errors.New("option rounds: a match is played for rounds or for goals, not both; set one of them to none")
	}
	return nil
}

// String spells out every option, as [ParseOptions] reads them. The pitch
// appears by its name. The two options of rounds appear only if they are played,
// so that programs that do not know them can read all other options.
func (o Options) String() string {
	o = o.withDefaults()
	text := "pitch=" + o.Pitch.Name() + ",first=" + o.First.String()
	for _, n := range o.intOptions() {
		if o.Rounds == 0 && (n.value == &o.Rounds || n.value == &o.RoundClock) {
			continue
		}
		value := "none"
		if *n.value != 0 {
			value = strconv.Itoa(*n.value)
		}
		text += "," + n.name + "=" + value
	}
	return text
}
