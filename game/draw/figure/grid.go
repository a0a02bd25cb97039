package figure

import (
	"image"
	"math"

	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

// A Grid is the diagram of a gridworld, for an agent that carries one combination of its items.
type Grid struct {
	compiled    *grid.Compiled
	world       *grid.World
	combination int
	placed      Placement

	tileKeys []legendKey // nil until they are asked for
	pixels   image.RGBA
}

// gridDiagram reuses an earlier diagram if it can.
func gridDiagram(compiled *grid.Compiled, earlier Diagram) *Grid {
	g, reusable := earlier.(*Grid)
	if !reusable {
		g = &Grid{}
	}
	if g.world != compiled.World {
		g.tileKeys = nil
	}
	g.compiled, g.world = compiled, compiled.World
	return g
}

const (
	largestFit  = 210.0 // a tiny world does not swell to fill the stage
	largestCell = 260.0
	// Strips round the cells hold the numbers of the columns, and the wind.
	columnsHeight = 15.0
	windHeight    = 17.0
)

// margins is the room for the numbers of the rows and columns, and for the wind.
func (g *Grid) margins() (left, above, below float64) {
	left = 13
	for rows := g.world.Rows() - 1; rows >= 10; rows /= 10 {
		left += 7
	}
	if g.world.Keys().Has("wind") {
		below = windHeight
	}
	return left, columnsHeight, below
}

func (g *Grid) measure(width, height float64) extent {
	left, above, below := g.margins()
	rows, cols := float64(g.world.Rows()), float64(g.world.Cols())
	cell := max(0.05, min((width-left)/cols, (height-above-below)/rows, largestFit))
	return extent{width: left + cols*cell, height: above + rows*cell + below, state: cell}
}

func (g *Grid) place(area ink.Rect, camera *Camera, density float64) Placement {
	left, above, below := g.margins()
	view := ink.Rect{X: area.X + left, Y: area.Y + above, W: area.W - left, H: area.H - above - below}
	fit := g.measure(area.W, area.H).state
	camera.Zoom = max(1, min(camera.Zoom, largestCell/fit))
	cell := fit * camera.Zoom
	if cell*density >= 12 {
		cell = math.Floor(cell*density+1e-6) / density // so that every cell has the same pixels
	}
	along := func(offset *float64, start, length, cells float64) float64 {
		slack := max(0, (cells-length/cell)/2)
		*offset = max(-slack, min(*offset, slack))
		return math.Round((start+length/2-(cells/2+*offset)*cell)*density) / density
	}
	rows, cols := float64(g.world.Rows()), float64(g.world.Cols())
	origin := ink.Point{X: along(&camera.Offset.X, view.X, view.W, cols), Y: along(&camera.Offset.Y, view.Y, view.H, rows)}
	whole := ink.Rect{X: origin.X, Y: origin.Y, W: cols * cell, H: rows * cell}
	g.placed = Placement{View: view, Bounds: view.Intersect(whole), Origin: origin, StateSize: cell}
	return g.placed
}

// Locate implements [Diagram].
func (g *Grid) Locate(state int) ink.Rect { return g.Rect(g.world.Cell(state)) }

// Hit implements [Diagram].
func (g *Grid) Hit(at ink.Point) (state, action int, found bool) {
	cell := g.CellAt(at)
	if !g.placed.Bounds.Contains(at) || !g.world.Contains(cell) {
		return 0, NoAction, false
	}
	state, action = g.state(cell), g.Direction(g.centre(cell), at)
	if action != NoAction && !g.compiled.MDP().Permitted(state).Has(action) {
		action = NoAction
	}
	return state, action, true
}

func (g *Grid) state(cell grid.Cell) int { return g.world.StateWith(cell, g.combination) }

// shows reports whether a state is on this board.
func (g *Grid) shows(state int) bool { return g.world.Combination(state) == g.combination }

// tileAt is the tile to draw: what the cell acts as, except that a locked door still looks like a door.
func (g *Grid) tileAt(cell grid.Cell) *grid.Tile {
	if g.world.Locked(cell, g.combination) {
		return g.world.At(cell)
	}
	return g.world.Acting(cell, g.combination)
}

// Rect is a cell's place.
func (g *Grid) Rect(cell grid.Cell) ink.Rect {
	origin, size := g.placed.Origin, g.placed.StateSize
	return ink.Rect{X: origin.X + float64(cell.Col)*size, Y: origin.Y + float64(cell.Row)*size, W: size, H: size}
}

func (g *Grid) centre(cell grid.Cell) ink.Point { return g.Rect(cell).Centre() }

// CellAt is the cell under a point, which may lie off the world.
func (g *Grid) CellAt(p ink.Point) grid.Cell {
	origin, size := g.placed.Origin, g.placed.StateSize
	return grid.Cell{Row: int(math.Floor((p.Y - origin.Y) / size)), Col: int(math.Floor((p.X - origin.X) / size))}
}

// Direction is the action that heads most nearly from one point to another.
// If they are too close to tell it is stay, or NoAction in a world without that.
func (g *Grid) Direction(from, to ink.Point) int {
	nearest, furthest := NoAction, 0.13*g.placed.StateSize
	if g.world.Stays() {
		nearest, furthest = g.world.Moves(), 0.16*g.placed.StateSize
	}
	for action := range g.world.Moves() {
		way := heading(action)
		if along := way.X*(to.X-from.X) + way.Y*(to.Y-from.Y); along > furthest {
			nearest, furthest = action, along
		}
	}
	return nearest
}

// heading is a direction with a length of 1, or of 0 for staying.
func heading(direction int) ink.Point {
	way := ink.Point{X: float64(grid.Directions[direction].Col), Y: float64(grid.Directions[direction].Row)}
	return way.Times(1 / max(1, way.Distance(ink.Point{})))
}

func (g *Grid) hasArrows(state int) bool {
	return !g.solid(state, g.world.Acting(g.world.Cell(state), g.world.Combination(state)))
}

// solid reports whether the tile takes its whole cell, with no arrows.
func (g *Grid) solid(state int, tile *grid.Tile) bool {
	return tile.Then != grid.Continue && tile.OnLeave || g.compiled.MDP().Permitted(state) == 0
}

// visible is the first cell in view, and the one past the last.
func (g *Grid) visible() (first, end grid.Cell) {
	view := g.placed.View
	first, last := g.CellAt(ink.Point{X: view.X, Y: view.Y}), g.CellAt(ink.Point{X: view.Right(), Y: view.Bottom()})
	first = grid.Cell{Row: max(0, first.Row), Col: max(0, first.Col)}
	return first, grid.Cell{Row: min(g.world.Rows(), last.Row+1), Col: min(g.world.Cols(), last.Col+1)}
}
