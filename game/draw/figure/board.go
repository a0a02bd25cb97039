package figure

import (
	"image"
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// A Board is one world as one agent sees it.
type Board struct {
	Compiled *grid.Compiled
	Layer    Layer
	Grid     Grid
	Route    run.Route
	Marks    Marks

	summary string // of the route
	pixels  image.RGBA
}

// A painter is a board being drawn.
type painter struct {
	*Board
	canvas   ink.Canvas
	theme    *ink.Theme
	scale    Scale
	ramp     *ink.Ramp
	world    *grid.World
	gap      float64
	detailed bool
	// usual and prominent are the arrows for the world's number of moves.
	usual, prominent *[8]*ink.Shape
}

// Detail gives way to plain colour as cells shrink, or grow too many to draw in a frame.
const (
	smallestDetailed = 19.0
	mostDetailed     = 1100
	smallestArrowed  = 9.0
	mostArrowed      = 2000
)

// Draw paints the board within its grid's view.
func (b *Board) Draw(canvas ink.Canvas, theme *ink.Theme, scale Scale) {
	p := &painter{
		Board: b, canvas: canvas, theme: theme, scale: scale, ramp: scale.ramp(theme), world: b.Compiled.World,
		gap: math.Max(1, math.Floor(min(1.3, b.Grid.Cell/40)*canvas.Scale())) / canvas.Scale(), usual: &ink.Arrows, prominent: &ink.BestArrows,
	}
	if p.world.Moves() == 8 {
		p.usual, p.prominent = &ink.SlimArrows, &ink.SlimBestArrows
	}
	first, end := b.Grid.visible()
	count := (end.Row - first.Row) * (end.Col - first.Col)
	p.detailed = b.Grid.Cell >= smallestDetailed && (count <= mostDetailed || b.Grid.Cell >= 2*smallestDetailed)
	each := func(draw func(grid.Cell, *grid.Tile)) {
		for row := first.Row; row < end.Row; row++ {
			for col, tile := range p.world.Row(row)[first.Col:end.Col] {
				draw(grid.Cell{Row: row, Col: first.Col + col}, tile)
			}
		}
	}
	draw := func() {
		switch {
		case count <= 0:
			return
		case p.detailed:
			each(p.ground)
			p.route()
			each(p.contents)
			each(p.jumpLine)
		default:
			p.farOut(first, end)
			p.route()
			if b.Grid.Cell >= smallestArrowed && count <= mostArrowed {
				each(p.loneArrow)
			}
		}
		p.marks()
	}
	// Clipping splits the frame's one batch, so it is only done when some of the world is out of view.
	if count == b.Grid.Rows*b.Grid.Cols && b.Grid.Bounds().W*b.Grid.Bounds().H > 0.999*float64(count)*b.Grid.Cell*b.Grid.Cell {
		draw()
	} else {
		canvas.Clip(b.Grid.View, draw)
	}
}

func (p *painter) color(value float64) ink.Color { return p.ramp.At(p.scale.share(value)) }

// farOut draws one pixel a cell.
func (p *painter) farOut(first, end grid.Cell) {
	rows, cols := end.Row-first.Row, end.Col-first.Col
	p.pixels = image.RGBA{Pix: slices.Grow(p.pixels.Pix[:0], 4*rows*cols)[:4*rows*cols], Stride: 4 * cols, Rect: image.Rect(0, 0, cols, rows)}
	for row := range rows {
		state := p.world.State(grid.Cell{Row: first.Row + row, Col: first.Col})
		p.pixelRow(p.pixels.Pix[row*p.pixels.Stride:], p.world.Row(first.Row + row)[first.Col:end.Col], p.Layer.Cells[state:])
	}
	corner := p.Grid.Rect(first)
	p.canvas.Pixels(&p.pixels, ink.Rect{X: corner.X, Y: corner.Y, W: float64(cols) * p.Grid.Cell, H: float64(rows) * p.Grid.Cell})
}

// pixelRow runs for every cell of a large world in every frame, so the usual cases make no call.
func (p *painter) pixelRow(line []byte, tiles []*grid.Tile, values []float64) {
	ramp, low, spread := p.ramp, p.scale.Low, 255/(p.scale.High-p.scale.Low)
	plain, wall, floorColor, wallColor, linear := grid.Plain, grid.Wall, p.theme.Floor, p.theme.Wall, p.scale.kind != counts
	values = values[:len(tiles)]
	for col, tile := range tiles {
		color := floorColor
		switch at := (values[col] - low) * spread; {
		case tile == plain && linear && at >= 0 && at <= 255:
			color = ramp[uint8(int64(at+0.5))]
		case tile == wall:
			color = wallColor
		case tile != plain && (tile.Special() || tile.Start):
			color = p.tileColor(tile)
		case !math.IsNaN(at):
			color = p.color(values[col])
		}
		pixel := (*[4]byte)(line[4*col:])
		pixel[0], pixel[1], pixel[2], pixel[3] = color.Parts()
	}
}

func (p *painter) loneArrow(cell grid.Cell, tile *grid.Tile) {
	state := p.world.State(cell)
	if value := p.Layer.Cells[state]; !math.IsNaN(value) && p.Layer.arrow != nil && !tile.Special() {
		if best := p.Layer.best(state); best.Len() == 1 {
			p.canvas.Shape(ink.LoneArrows[best.First()], p.Grid.Centre(cell), p.Grid.Cell*0.9, 0, p.color(value).Legible().Faded(0.7))
		}
	}
}

// route is a road under the arrows, or a line over plain colour.
func (p *painter) route() {
	legs := p.Route.Legs
	if len(legs) == 0 {
		return
	}
	accent := p.theme.Accent
	if p.Route.End == run.Loops {
		accent = p.theme.Bad
	}
	if p.detailed && p.Layer.arrow != nil {
		width := p.Grid.Cell * 0.3
		p.trace(width+max(2, p.Grid.Cell/24), accent.Mix(p.theme.Card, 0.25))
		p.trace(width, accent.Mix(p.theme.Card, 0.9))
	} else {
		p.trace(max(1.5, p.Grid.Cell*0.06), p.theme.Agent)
	}
	if p.Route.End == run.Loops {
		p.canvas.Shape(ink.Icons["reset"], p.Grid.Centre(legs[len(legs)-1].To), max(10, p.Grid.Cell*0.22), 0, accent)
	}
}

// trace draws the route in straight runs, with round corners if it is wide.
func (p *painter) trace(width float64, color ink.Color) {
	legs := p.Route.Legs
	heading := func(leg run.Leg) grid.Cell {
		return grid.Cell{Row: leg.To.Row - leg.From.Row, Col: leg.To.Col - leg.From.Col}
	}
	ends := [2]ink.Point{p.Grid.Centre(legs[0].From)}
	for i, leg := range legs {
		if i+1 < len(legs) && legs[i+1].From == leg.To && heading(legs[i+1]) == heading(leg) {
			continue
		}
		ends[1] = p.Grid.Centre(leg.To)
		p.canvas.Path(ends[:], width, color)
		if width > 3 {
			ink.Disc(p.canvas, ends[0], width/2, color)
			ink.Disc(p.canvas, ends[1], width/2, color)
		}
		ends[0] = p.Grid.Centre(legs[min(i+1, len(legs)-1)].From)
	}
}

// Wind labels each column with its push, in a strip below the board.
func (b *Board) Wind(canvas ink.Canvas, theme *ink.Theme, strip ink.Rect) {
	style := ink.Style{Size: 11, Color: theme.Soft, Align: ink.Centre}
	for col, push := range b.Compiled.World.Keys.List("wind") {
		at := ink.Point{X: b.Grid.Centre(grid.Cell{Col: col}).X, Y: strip.Centre().Y}
		if push == 0 || !strip.Contains(at) || b.Grid.Cell < 8 {
			continue
		}
		label := map[bool]string{true: "↑", false: "↓"}[push > 0]
		if b.Grid.Cell >= smallestDetailed {
			label += param.Show(math.Abs(float64(push)))
		}
		if b.Grid.Cell >= 52 {
			label = "wind " + label
		}
		canvas.Text(label, at, style)
	}
}
