package football

import (
	"errors"
	"fmt"
	"strings"

	"github.com/playfield/playfield/football/internal/board"
)

// ParsePosition reads home's pawns, away's pawns, the ball and the side to move,
// as in "f2,c5,e6,f8,g6/f14,d12,e11,g11,h12/f8/home". Each keeper comes first,
// and "-" stands for a side that has not lined up. Spaces, letter case and the
// order of outfield pawns are forgiven.
//
// It refuses a position that the rules forbid, such as one with a pawn on the
// boards or the ball lying in a goal, and names the cause.
func ParsePosition(pitch *Pitch, text string) (Position, error) {
	p := Position{pitch: pitch}
	err := p.read(text)
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return Position{}, fmt.Errorf("position: %w", err)
	}
	return p, nil
}

// String returns the position as [ParsePosition] reads it.
func (p Position) String() string {
	teams := [2]string{"-", "-"}
	for side := range teams {
		if pawns := p.Pawns(Side(side)); pawns != nil {
			teams[side] = joinFields(pawns, ",")
		}
	}
	return strings.Join([]string{teams[Home], teams[Away], p.Ball().String(), p.Turn().String()}, "/")
}

func (p *Position) read(text string) error {
	if p.pitch == nil {
		return errors.New("no pitch is given")
	}
	if strings.Count(text, "/") != 3 {
		return errors.New("want four parts: home's pawns/away's pawns/ball/side to move")
	}
	parts := strings.Split(text, "/")
	for side := range p.state.Teams {
		if err := p.readTeam(Side(side), parts[side]); err != nil {
			return fmt.Errorf("%s: %w", Side(side), err)
		}
	}
	ball, err := ParseField(parts[2])
	if err != nil {
		return fmt.Errorf("ball: %w", err)
	}
	if p.state.Ball = p.pitch.cell(ball); p.state.Ball == board.None {
		return fmt.Errorf("the ball on %s is off the pitch", ball)
	}
	turn, err := ParseSide(parts[3])
	p.state.Turn = board.Side(turn)
	return err
}

func (p *Position) readTeam(side Side, text string) error {
	if normalise(text) == "-" {
		return nil
	}
	lineUp, err := parseLineUp(text)
	if err != nil {
		return err
	}
	for pawn, f := range lineUp.fields {
		if err := p.pitch.checkEntry(board.Side(side), pawn, f); err != nil {
			return err
		}
		c := p.pitch.cell(f)
		if pawns := p.state.Pawns(); pawns.Has(c) {
			return sharedField.at(f)
		}
		p.state.Teams[side][pawn] = c
	}
	return nil
}

// check looks at the position as a whole, once each pawn has been allowed.
func (p Position) check() error {
	b, s := p.pitch.board, p.state
	waiting := s.Teams[s.Turn.Other()]
	switch _, goal := b.Conceder(&s); {
	case b.Boards.Has(s.Ball):
		return restsOnBoards.at(p.Ball())
	case goal:
		return codedError{fmt.Errorf("the ball on %s is in a goal, with no keeper on it", p.Ball()), "ball-in-goal"}
	case !p.NeedsLineUp() && !waiting.Placed():
		return fmt.Errorf("%s has not lined up, so it is to move", p.Turn().Other())
	case p.NeedsLineUp() && s.Ball != b.Centre:
		return fmt.Errorf("during line-ups the ball is on the centre, %s", p.pitch.fields[b.Centre])
	case p.NeedsLineUp() && waiting.Placed():
		kicker := p.Turn().Other()
		if err := emptyPitch(p.pitch, kicker).checkLineUp(p.Pawns(kicker)); err != nil {
			return fmt.Errorf("%s: %w", kicker, err)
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
