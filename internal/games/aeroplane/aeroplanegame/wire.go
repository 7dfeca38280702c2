package aeroplanegame

import (
	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanecoach"
)

// Tally implements game.Tally.
type Tally struct {
	ExtraRoll bool     `json:"extra_roll,omitempty"`
	Finished  []string `json:"finished,omitempty" enum:"blue,yellow,green,red"`
}

// Outcome classifies a move, and is empty for a plain one. Its text is the message aeroplane.remark.OUTCOME.
type Outcome string

// Detail gives steps as numbers, with -1 for the base. A pass and a stop have no legs.
type Detail struct {
	From       aeroplane.Step `json:"from"`
	Legs       []Leg          `json:"legs,omitempty"`
	Crashed    bool           `json:"crashed,omitempty"`
	Perched    bool           `json:"perched,omitempty"`
	TurnedBack bool           `json:"turned_back,omitempty"`
	Bounced    bool           `json:"bounced,omitempty"`
	Recalled   []Plane        `json:"recalled,omitempty"`
	Outcome    Outcome        `json:"outcome,omitempty" enum:"stop,recall,pass,crash,capture,perch,turnBack,bounce,finish,flight,jump,takeoff"`
}

// Leg has every step that the plane touches, without the one that it leaves.
type Leg struct {
	Kind     string           `json:"kind" enum:"takeoff,forward,back,jump,flight"`
	Steps    []aeroplane.Step `json:"steps"`
	Captured []Plane          `json:"captured,omitempty"`
}

// Plane has its step as its owner counts it.
type Plane struct {
	Seat string         `json:"seat" enum:"blue,yellow,green,red"`
	Step aeroplane.Step `json:"step"`
}

// Choices has only MayStop before the roll.
type Choices struct {
	MayStop bool         `json:"may_stop"`
	Moves   []Choice     `json:"moves"`
	Stuck   []StuckPlane `json:"stuck"`
}

// Choice is a legal move.
type Choice struct {
	Move   string `json:"move"`
	Detail Detail `json:"detail"`
}

// StuckPlane says why a plane cannot move with the roll.
type StuckPlane struct {
	Step    aeroplane.Step `json:"step"`
	Illegal game.Illegal   `json:"illegal"`
}

// Danger lists the planes that may be hit before their next turn.
type Danger struct {
	Planes []aeroplanecoach.Threat `json:"planes"`
}

func (Tally) IsTally()     {}
func (Detail) IsDetail()   {}
func (Choices) IsChoices() {}
func (Danger) IsDanger()   {}
