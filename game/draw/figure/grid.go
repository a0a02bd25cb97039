package figure

import (
	"math"

	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

// A Camera is how far a board is zoomed in, and on what. The zero Camera fits it.
type Camera struct {
	Zoom float64 // beyond fitting; 0 counts as 1
	// Offset is from the middle of the world to the middle of the view, in cells.
	Offset ink.Point
}

const (
	largestFit  = 170.0 // a tiny world does not swell to fill the stage
	largestCell = 260.0
)

// A Grid places a world's cells on the canvas.
type Grid struct {
	View       ink.Rect
	Origin     ink.Point
	Cell       float64
	Rows, Cols int
}

// FitCell is the size of cell at which a world just fits an area.
func FitCell(world *grid.World, width, height float64) float64 {
	return max(0.05, min(width/float64(world.Cols()), height/float64(world.Rows()), largestFit))
}

// Place lays a world out in a view. It also pulls the camera back within its limits.
func (c *Camera) Place(world *grid.World, view ink.Rect, scale float64) Grid {
	fit := FitCell(world, view.W, view.H)
	c.Zoom = max(1, min(c.Zoom, largestCell/fit))
	g := Grid{View: view, Cell: fit * c.Zoom, Rows: world.Rows(), Cols: world.Cols()}
	if g.Cell*scale >= 12 {
		g.Cell = math.Floor(g.Cell*scale) / scale // so that every cell has the same pixels
	}
	along := func(offset *float64, start, length float64, cells int) float64 {
		slack := max(0, (float64(cells)-length/g.Cell)/2)
		*offset = max(-slack, min(*offset, slack))
		return math.Round((start+length/2-(float64(cells)/2+*offset)*g.Cell)*scale) / scale
	}
	g.Origin = ink.Point{X: along(&c.Offset.X, view.X, view.W, g.Cols), Y: along(&c.Offset.Y, view.Y, view.H, g.Rows)}
	return g
}

// Rect is a cell's place.
func (g Grid) Rect(cell grid.Cell) ink.Rect {
	return ink.Rect{X: g.Origin.X + float64(cell.Col)*g.Cell, Y: g.Origin.Y + float64(cell.Row)*g.Cell, W: g.Cell, H: g.Cell}
}

// Centre is the middle of a cell.
func (g Grid) Centre(cell grid.Cell) ink.Point { return g.Rect(cell).Centre() }

// Bounds is the visible part of the world.
func (g Grid) Bounds() ink.Rect {
	return g.View.Intersect(ink.Rect{X: g.Origin.X, Y: g.Origin.Y, W: float64(g.Cols) * g.Cell, H: float64(g.Rows) * g.Cell})
}

// CellAt is the cell under a point, which may lie off the world.
func (g Grid) CellAt(p ink.Point) grid.Cell {
	return grid.Cell{Row: int(math.Floor((p.Y - g.Origin.Y) / g.Cell)), Col: int(math.Floor((p.X - g.Origin.X) / g.Cell))}
}

// ActionAt is the arrow nearest a point in its cell, or −1 in the middle.
func (g Grid) ActionAt(p ink.Point, moves int) int {
	centre := g.Centre(g.CellAt(p))
	nearest, distance := -1, p.Distance(centre)
	for action := range moves {
		if d := p.Distance(centre.Toward(g.Centre(g.CellAt(p).Toward(action)), 0.3/reach(action))); d < distance {
			nearest, distance = action, d
		}
	}
	return nearest
}

// reach is the length of an action's move, in cells.
func reach(action int) float64 {
	if action >= 4 {
		return math.Sqrt2
	}
	return 1
}

// visible is the first cell in view, and the one past the last.
func (g Grid) visible() (first, end grid.Cell) {
	first, end = g.CellAt(ink.Point{X: g.View.X, Y: g.View.Y}), g.CellAt(ink.Point{X: g.View.Right(), Y: g.View.Bottom()})
	return grid.Cell{Row: max(0, first.Row), Col: max(0, first.Col)}, grid.Cell{Row: min(g.Rows, end.Row+1), Col: min(g.Cols, end.Col+1)}
}
