package figure

import (
	"math"

	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
	"qplayground/rl"
)

// A gridDrawing is a grid being drawn for one frame.
type gridDrawing struct {
	*Grid
	*pen
	board      *Board
	first, end grid.Cell // of those in view
	// size is a cell's, gap the margin inside it, and corner its radius.
	size, gap, corner float64

	// filled means that values colour whole cells, and not arrows.
	filled bool
	roses  roses
	// moves is also the number of any stay action.
	moves int
	// The sizes of type for numbers, or 0 where they do not fit.
	usualType, bestType float64
	routeActions        map[int]rl.ActionSet
}

// Detail gives way to plain colour as cells shrink, or grow too many to draw in a frame.
const (
	smallestDetailed = 19.0
	mostDetailed     = 1100
	smallestArrowed  = 9.0
	mostArrowed      = 2000
)

func (g *Grid) draw(p *pen, b *Board) {
	size, density := g.placed.StateSize, p.canvas.Scale()
	d := &gridDrawing{
		Grid: g, pen: p, board: b, size: size, moves: g.world.Moves(),
		gap: math.Max(1, math.Floor(min(1.6, size/48)*density)) / density, corner: min(8, size*0.08),
	}
	d.first, d.end = g.visible()
	if d.end.Row <= d.first.Row || d.end.Col <= d.first.Col {
		return
	}
	// Clipping splits the frame's one batch, so it is only done when some of the world is out of view.
	if shown := g.placed.Bounds; shown.W*shown.H > 0.999*float64(g.world.Cells())*size*size {
		d.cells()
	} else {
		p.canvas.Clip(g.placed.View, d.cells)
	}
	d.coordinates()
	d.wind()
}

// cells paints from the ground up, and the numbers last.
func (d *gridDrawing) cells() {
	count := (d.end.Row - d.first.Row) * (d.end.Col - d.first.Col)
	switch detailed := d.size >= smallestDetailed && (count <= mostDetailed || d.size >= 2*smallestDetailed); {
	case !detailed:
		d.filled = true
		d.useFills()
		d.farOut()
		d.routeLine()
		d.farItems()
		if d.size >= smallestArrowed && count <= mostArrowed && d.board.Layer.arrow != nil {
			d.findRouteActions()
			d.each(d.loneArrow)
		}
	case d.board.Layer.arrow == nil:
		d.filled = true
		d.useFills()
		d.usualType = d.fitType(d.size*0.8, max(9, d.size*0.24), smallestForAll)
		d.findRouteActions()
		d.nearBy()
	default:
		d.chooseArrows()
		d.findRouteActions()
		d.nearBy()
	}
	d.routeEnd()
	d.marks()
	d.finish()
}

func (d *gridDrawing) nearBy() {
	d.each(d.ground)
	d.routeLine()
	d.each(d.solidTile)
	d.each(d.jumpLine)
	if d.board.Layer.arrow != nil {
		d.halos()
	}
	d.each(d.contents)
}

func (d *gridDrawing) each(draw func(cell grid.Cell, state int, tile *grid.Tile)) {
	for row := d.first.Row; row < d.end.Row; row++ {
		state := d.state(grid.Cell{Row: row, Col: d.first.Col})
		for i, tile := range d.world.Row(row)[d.first.Col:d.end.Col] {
			cell := grid.Cell{Row: row, Col: d.first.Col + i}
			if tile.Once {
				tile = d.tileAt(cell)
			}
			draw(cell, state+i, tile)
		}
	}
}

func (d *gridDrawing) ground(cell grid.Cell, state int, tile *grid.Tile) {
	if d.solid(state, tile) {
		return
	}
	value := d.board.Layer.Cells[state]
	color := d.tint(value)
	if d.board.Layer.arrow == nil && !math.IsNaN(value) {
		color = d.color(value)
	}
	d.canvas.Rect(d.Rect(cell).Inset(d.gap), d.corner, color)
}

func (d *gridDrawing) contents(cell grid.Cell, state int, tile *grid.Tile) {
	box, value := d.Rect(cell), d.board.Layer.Cells[state]
	switch {
	case tile.Wall:
		return
	case d.solid(state, tile) && d.kindAt(cell, tile).isItem():
		d.largeItem(box, d.kindAt(cell, tile), tile)
		return
	case d.solid(state, tile):
		d.solidLabel(box, tile, value)
		d.cornerItem(cell, box)
		return
	case d.board.Layer.arrow != nil:
		d.arrows(cell, state)
	case !math.IsNaN(value):
		d.stateNumber(box, state, value)
	}
	if tile.Special() {
		d.rewardTab(box, tile)
	}
	d.cornerItem(cell, box)
	if tile.Start {
		radius := max(4.5, d.size*0.115)
		if d.moves == 8 {
			radius = max(4.5, d.size*0.07)
		}
		d.start(ink.Point{X: box.X + radius + 2*d.gap, Y: box.Bottom() - radius - 2*d.gap}, radius)
	}
}

// stateNumber keeps above the middle, where the agent stands, and the route passes behind it.
func (d *gridDrawing) stateNumber(box ink.Rect, state int, value float64) {
	at, color := box.Centre().Add(0, -d.size*0.25), d.color(value)
	if d.routeActions[state] != 0 && d.usualType >= smallestType {
		d.canvas.Rect(ink.Rect{X: at.X - d.size*0.4, Y: at.Y - d.usualType*0.55, W: d.size * 0.8, H: d.usualType * 1.1}, 0, color)
	}
	d.number(value, at, d.size*0.8, ink.Style{Size: d.usualType, Color: color.Legible(), Bold: true})
}

func (d *gridDrawing) marks() {
	m := &d.board.Marks
	outline := func(state *int, width float64, color ink.Color) {
		if state != nil && d.shows(*state) {
			d.canvas.Frame(ink.Square(d.Locate(*state).Centre(), max(d.size, 8)), d.corner+1, width, color)
		}
	}
	outline(m.Hovered, 1.5, d.theme.Soft)
	outline(m.Selected, max(2, min(3, d.size/20)), d.theme.Accent)
	if m.Agent != nil && d.shows(m.Agent.State) {
		d.agentMark(m.Agent)
	}
}

// besideStay is where the agent stands in a cell whose middle is taken, by the number of moves.
var besideStay = map[int]struct{ offset, radius float64 }{4: {0.35, 0.115}, 8: {0.165, 0.072}}

// agentMark frames the agent's cell too, since its face must keep clear of the numbers.
func (d *gridDrawing) agentMark(mark *AgentMark) {
	cell := d.world.Cell(mark.State)
	at, looking := d.centre(cell), ink.Point{}
	if mark.Moving {
		direction := d.compiled.Heading(mark.Label)
		to, share := d.compiled.Landing(mark.State, mark.Label), mark.Progress
		if to == cell {
			to, share = cell.Toward(direction), 0.12*math.Sin(math.Pi*share) // a bump
		}
		at, looking = at.Toward(d.centre(to), share), heading(direction)
	}
	face, radius := at, max(4, d.size*0.19)
	if d.bestType > 0 || d.usualType > 0 {
		radius = d.size * 0.115
		if !mark.Alone {
			d.canvas.Frame(ink.Square(at, d.size), d.corner+1, max(2, d.size/36), d.theme.Agent)
		}
	}
	// The number of the action stay takes the middle of the cell.
	if d.bestType > 0 && d.world.Stays() {
		aside := besideStay[d.moves]
		face, radius = at.Add(aside.offset*d.size, aside.offset*d.size), aside.radius*d.size
	}
	d.agent(face, radius, looking)
	if mark.Flag == "" {
		return
	}
	// No number lies on the line between two rows.
	offset := max(d.size/2, 14)
	if at.Y-offset-8 > d.placed.Bounds.Y {
		offset = -offset
	}
	d.flag(mark.Flag, at.Add(0, offset), d.placed.View)
}
