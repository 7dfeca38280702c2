package aeroplane

import (
	"fmt"
	"slices"
	"strings"
)

const traditional = "takeoff=6,jump=forced,flight-jump=on,crossing=on"

// setting is an option that takes one of a few values, the default first.
type setting struct {
	name   string
	values []string
	field  flags
}

var offOn = []string{"off", "on"}

// settings holds every option but seats, which takes a set.
var settings = []setting{
	{"first", append([]string{"lot"}, seatNames[:]...), firstField},
	{"teams", offOn, teamsOn},
	{"planes", []string{"4", "1", "2", "3"}, planesField},
	{"takeoff", []string{"56", "6", "246"}, takeoffField},
	{"jump", []string{"choice", "forced", "off"}, jumpField},
	{"flight-jump", offOn, flightJumpOn},
	{"crossing", offOn, crossingOn},
	{"squadron", []string{"block", "pass"}, squadronPass},
	{"rebound", []string{"stay", "fly"}, reboundFly},
	{"third-six", []string{"free", "base"}, thirdSixBase},
	{"finish", []string{"bounce", "over"}, finishOver},
	{"places", offOn, placesOn},
}

// ParseOptions reads name=value pairs joined by commas. A later pair overrides
// an earlier one. Letter case, spaces around words and empty items are ignored.
// The options, each with its default first, are:
//
//	seats        blue+yellow+green+red, or any two or three
//	first        lot, or a seat
//	teams        off, on
//	planes       4, 1, 2, 3
//	takeoff      56, 6, 246
//	jump         choice, forced, off
//	flight-jump  off, on
//	crossing     off, on
//	squadron     block, pass
//	rebound      stay, fly
//	third-six    free, base
//	finish       bounce, over
//	places       off, on
//
// The item "traditional" stands for takeoff=6,jump=forced,flight-jump=on,crossing=on.
//
// Unknown names and values are errors. So are teams without four seats and a
// first seat that is empty, which are judged once the whole text is read.
func ParseOptions(text string) (Options, error) {
	var o Options
	if err := o.read(strings.ToLower(text)); err != nil {
		return Options{}, err
	}
	if err := o.check(); err != nil {
		return Options{}, err
	}
	return o, nil
}

// String spells out every option, defaults included, as [ParseOptions] reads them.
// The exception is rebound=stay, which programs older than that option could not read.
func (o Options) String() string {
	var seats []string
	for _, s := range o.Seats() {
		seats = append(seats, s.String())
	}
	items := []string{"seats=" + strings.Join(seats, "+")}
	for _, s := range settings {
		if s.field != reboundFly || o.has(reboundFly) {
			items = append(items, s.name+"="+s.values[o.get(s.field)])
		}
	}
	return strings.Join(items, ",")
}

func (o *Options) read(text string) error {
	for item := range strings.SplitSeq(text, ",") {
		var err error
		switch item = strings.TrimSpace(item); item {
		case "":
		case "traditional":
			err = o.read(traditional)
		default:
			name, value, _ := strings.Cut(item, "=")
			err = o.set(strings.TrimSpace(name), strings.TrimSpace(value))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *Options) set(name, value string) error {
	if name == "seats" {
		return o.setSeats(value)
	}
	known := []string{"seats"}
	for _, s := range settings {
		if s.name == name {
			return s.set(o, value)
		}
		known = append(known, s.name)
	}
	return fmt.Errorf("unknown option %q: want %s, or traditional on its own", name, strings.Join(known, ", "))
}

func (s setting) set(o *Options, value string) error {
	i := slices.Index(s.values, value)
	if i < 0 {
		return fmt.Errorf("option %s cannot be %q: want one of %s", s.name, value, strings.Join(s.values, ", "))
	}
	o.put(s.field, i)
	return nil
}

func (o *Options) setSeats(value string) error {
	names := strings.Split(value, "+")
	var seats seatSet
	for _, name := range names {
		if s, err := ParseSeat(strings.TrimSpace(name)); err == nil {
			seats |= s.set()
		}
	}
	// An unknown or repeated name leaves the set short.
	if len(names) < 2 || seats.len() != len(names) {
		return fmt.Errorf("option seats cannot be %q: want two to four of blue, yellow, green and red, joined by +", value)
	}
	o.put(emptyField, int(allSeats&^seats))
	return nil
}
