package aeroplane

import (
	"errors"
	"fmt"
)

// check finds what the rules forbid in a position read from text. The rest of
// the package relies on positions that pass it.
func (p Position) check() error {
	for _, check := range []func() error{p.checkSeats, p.checkTurn, p.checkPerch, p.checkRing} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (p Position) checkSeats() error {
	o := p.options
	if o.seats().len() < 2 {
		return errors.New("at least two seats must play")
	}
	if p.finished().len() > 1 && !o.Teams() && !o.playsForPlaces() {
		return codedError{errors.New("more than one seat has finished, which needs places=on or teams=on"), "several-finished"}
	}
	return o.check()
}

func (p Position) checkTurn() error {
	switch {
	case p.options.empty().has(p.turn):
		return fmt.Errorf("it is %v's turn, but that seat is empty", p.turn)
	case p.finished().has(p.turn):
		return codedError{fmt.Errorf("it is %v's turn, but that seat has finished", p.turn), "turn-finished"}
	case p.sixes > 0 && !p.options.has(thirdSixBase):
		return errors.New("sixes are counted only with third-six=base")
	case p.Over() && (p.sixes > 0 || p.perch != noPerch):
		return errors.New("a turn is under way, but the match is over")
	}
	return nil
}

func (p Position) checkPerch() error {
	switch {
	case p.perch == noPerch:
		return nil
	case p.options.has(squadronPass):
		return errors.New("no plane perches with squadron=pass")
	case !p.hasPlaneOn(p.perch):
		return fmt.Errorf("%v has no plane on step %v to perch", p.turn, p.perch)
	case !p.enemySquadrons().has(p.perch):
		return fmt.Errorf("there is no enemy squadron on %v's step %v to perch on", p.turn, p.perch)
	case p.options.has(thirdSixBase) && p.sixes == 0:
		return errors.New("a perch follows a 6, so third-six=base needs +1 or +2")
	}
	return nil
}

func (p Position) checkRing() error {
	if p.perch != noPerch {
		// Remove the one plane that may share a field with its enemies.
		p.board = p.board.moved(p.perch, Base)
	}
	for s := range Seat(seatCount) {
		p = p.turnedTo(s)
		for _, step := range p.fleet(s).unpack() {
			if enemies := p.enemiesOn(step); enemies != 0 {
				enemy := p.list(enemies)[0]
				err := fmt.Errorf("enemies share a ring field: %v's step %v is %v's step %v", s, step, enemy.Seat, enemy.Step)
				return codedError{err, "shared-field"}
			}
		}
	}
	return nil
}

// codedError names a fault that people often make in setting up a position, for translations.
type codedError struct {
	error
	code string
}

func (e codedError) Code() string { return e.code }
