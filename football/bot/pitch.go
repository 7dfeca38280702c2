package bot

import (
	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// A pitch translates between the public types and the move generator's. It is
// rebuilt from the public view, which costs little beside a search and keeps
// the generator out of package football's API.
type pitch struct {
	*board.Board
	fields []football.Field // by cell
	cells  map[football.Field]board.Cell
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
	p.Board = board.New(spots, lines)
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

// depths gives each cell's distance from the side's goal.
func (p *pitch) depths(side board.Side) []int {
	depths := make([]int, len(p.Spots))
	for c := range p.Fields.All() {
		depths[c] = board.MaxSize
		for goal := range p.Goal[side].All() {
			depths[c] = min(depths[c], p.Distance(c, goal))
		}
	}
	return depths
}
