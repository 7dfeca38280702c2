package football

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ParseOptions reads options written name=value and joined by commas, such as
// "pitch=junior,goals=5". The names are pitch, first, goals, minutes, turns,
// shot-clock, margin, rounds and round-clock; a number may be "none". The preset
// "tournament" stands for "pitch=lattice,shot-clock=5,margin=2", and "contest" for
// "pitch=diamond,goals=none,rounds=3,round-clock=10". A later option overrides an earlier
// one, spaces and letter case are forgiven, and the result has its defaults filled in.
//
// A pitch that is not built in is asked of findPitch, with its letter case
// kept, and so is "diamond". If findPitch is nil, only the built-in pitches are known.
func ParseOptions(text string, findPitch func(name string) (*Pitch, error)) (Options, error) {
	r := optionReader{pitch: "classic"}
	for item := range strings.SplitSeq(text, ",") {
		if err := r.read(item); err != nil {
			return Options{}, err
		}
	}
	if r.goalsGiven && r.endless() {
		return Options{}, errors.New("option goals: none needs minutes, turns or rounds, or the match would never end")
	}
	err := r.check()
	if err != nil {
		return Options{}, err
	}
	if r.Pitch, err = lookUpPitch(r.pitch, findPitch); err != nil {
		return Options{}, fmt.Errorf("option pitch: %w", err)
	}
	return r.withDefaults(), nil
}

type optionReader struct {
	Options
	pitch      string // looked up last, so that an overridden one is never asked for
	goalsGiven bool
}

func (r *optionReader) read(item string) error {
	switch normalise(item) {
	case "":
		return nil
	case "tournament":
		r.pitch, r.ShotClock, r.Margin = "lattice", 5, 2
		return nil
	case "contest":
		r.pitch, r.Goals, r.Rounds, r.RoundClock = "diamond", 0, 3, defaultRoundClock
		return nil
	}
	name, value, _ := strings.Cut(item, "=")
	switch name = normalise(name); name {
	case "pitch":
		r.pitch = strings.TrimSpace(value)
		return nil
	case "first":
		return r.readFirst(normalise(value))
	case "goals":
		r.goalsGiven = true
	}
	for _, n := range r.intOptions() {
		if n.name == name {
			return n.read(normalise(value))
		}
	}
	return fmt.Errorf("unknown option %.40q: want pitch, first, goals, minutes, turns, shot-clock, margin, rounds, round-clock, or the preset contest or tournament",
		strings.TrimSpace(item))
}

func (r *optionReader) readFirst(value string) error {
	for r.First = range CoinToss + 1 {
		if r.First.String() == value {
			return nil
		}
	}
	return fmt.Errorf("option first: want home, away or coin, not %.40q", value)
}

func (n intOption) read(value string) error {
	if value == "none" {
		*n.value = 0
		return nil
	}
	count, err := strconv.Atoi(value)
	if err != nil || count < 1 || count > n.limit {
		return n.rangeError(value)
	}
	*n.value = count
	return nil
}

func lookUpPitch(name string, findPitch func(string) (*Pitch, error)) (*Pitch, error) {
	if pitch, ok := BuiltinPitch(name); ok {
		// Callers could have a pitch of this name before it was built in, so theirs goes first.
		if pitch.name == "diamond" && findPitch != nil {
			if own, err := findPitch(name); own != nil && err == nil {
				return own, nil
			}
		}
		return pitch, nil
	}
	if findPitch != nil && name != "" {
		if pitch, err := findPitch(name); pitch != nil || err != nil {
			return pitch, err
		}
	}
	return nil, fmt.Errorf("want one of %s, not %.40q", strings.Join(PitchNames(), ", "), name)
}
