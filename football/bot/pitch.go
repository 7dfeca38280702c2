package bot

import (
	"sync"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// maxPitches bounds the pitches that are remembered, at up to 3 MB each.
const maxPitches = 12

// A pitch translates between the public types and the move generator's, and
// holds the tables that searches share. It is rebuilt from the public view,
// which keeps the generator out of package football's API. It never changes.
type pitch struct {
	*board.ShotTable
	fields []football.Field // by cell
	cells  map[football.Field]board.Cell
	distances
}

var pitches struct {
	sync.Mutex
	byDrawing map[string]*pitch
	last      *football.Pitch // avoids drawing the same pitch again
	lastBuilt *pitch
}

func pitchOf(public *football.Pitch) *pitch {
	pitches.Lock()
	defer pitches.Unlock()
	if public == pitches.last {
		return pitches.lastBuilt
	}
	drawing := public.String()
	p := pitches.byDrawing[drawing]
	if p == nil {
		if len(pitches.byDrawing)%maxPitches == 0 {
			pitches.byDrawing = map[string]*pitch{}
		}
		p = newPitch(public)
		pitches.byDrawing[drawing] = p
	}
	pitches.last, pitches.lastBuilt = public, p
	return p
}

func newPitch(public *football.Pitch) *pitch {
	fields := public.Fields()
	p := &pitch{
		fields: append([]football.Field{{}}, fields...),
		cells:  make(map[football.Field]board.Cell, len(fields)),
	}
	spots := make([]board.Spot, len(fields))
	var lines [][2]board.Cell
	for i, f := range fields {
		spots[i] = board.Spot{Column: f.Column(), Row: f.Row(), Kind: board.Kind(public.Kind(f))}
		p.cells[f] = board.Cell(i + 1)
		for _, neighbour := range public.Neighbours(f) {
			if earlier, ok := p.cells[neighbour]; ok {
				lines = append(lines, [2]board.Cell{earlier, p.cells[f]})
			}
		}
	}
	p.ShotTable = board.NewShotTable(board.New(spots, lines))
	p.distances = newDistances(p.Board)
	return p
}

func (p *pitch) state(position football.Position) board.State {
	s := board.State{Ball: p.cells[position.Ball()], Turn: board.Side(position.Turn())}
	for side := range s.Teams {
		for i, f := range position.Pawns(football.Side(side)) {
			s.Teams[side][i] = p.cells[f]
		}
	}
	return s
}

func (p *pitch) move(t board.Turn) football.Move {
	return football.NewTurn(p.fields[t.From], p.fields[t.To], p.fields[t.Kick])
}

func (p *pitch) lineUp(t board.Team) football.Move {
	var outfield [board.TeamSize - 1]football.Field
	for i := range outfield {
		outfield[i] = p.fields[t[board.Keeper+1+i]]
	}
	return football.NewLineUp(p.fields[t[board.Keeper]], outfield)
}
