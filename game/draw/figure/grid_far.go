package figure

import (
	"image"
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

// farOut draws one pixel a cell.
func (d *gridDrawing) farOut() {
	rows, cols := d.end.Row-d.first.Row, d.end.Col-d.first.Col
	d.pixels = image.RGBA{Pix: slices.Grow(d.pixels.Pix[:0], 4*rows*cols)[:4*rows*cols], Stride: 4 * cols, Rect: image.Rect(0, 0, cols, rows)}
	for row := range rows {
		d.pixelRow(d.pixels.Pix[row*d.pixels.Stride:], grid.Cell{Row: d.first.Row + row, Col: d.first.Col}, cols)
	}
	corner := d.Rect(d.first)
	d.canvas.Pixels(&d.pixels, ink.Rect{X: corner.X, Y: corner.Y, W: float64(cols) * d.size, H: float64(rows) * d.size})
}

// pixelRow runs for every cell of a large world in every frame, so the usual cases make no call.
func (d *gridDrawing) pixelRow(line []byte, first grid.Cell, count int) {
	tiles, values := d.world.Row(first.Row)[first.Col:][:count], d.board.Layer.Cells[d.state(first):]
	ramp, low, spread := d.ramp, d.scale.Low, 255/(d.scale.High-d.scale.Low)
	plain, wall, floorColor, wallColor, linear := grid.Plain, grid.Wall, d.theme.Floor, d.theme.Wall, d.scale.kind != counts
	values = values[:len(tiles)]
	for col, tile := range tiles {
		color := floorColor
		switch at := (values[col] - low) * spread; {
		case tile == plain && linear && at >= 0 && at <= 255:
			color = ramp[uint8(int64(at+0.5))]
		case tile == wall:
			color = wallColor
		case tile != plain:
			color = d.farColor(grid.Cell{Row: first.Row, Col: first.Col + col}, values[col])
		case !math.IsNaN(at):
			color = d.color(values[col])
		}
		pixel := (*[4]byte)(line[4*col:])
		pixel[0], pixel[1], pixel[2], pixel[3] = color.Parts()
	}
}

// farColor is that of a cell's tile while the tile does anything, and otherwise that of its value.
func (d *gridDrawing) farColor(cell grid.Cell, value float64) ink.Color {
	switch kind := d.kindAt(cell, d.tileAt(cell)); {
	case kind == keyTile:
		return d.itemColor(d.world, d.world.At(cell).Gives)
	case kind != plainTile:
		return kind.color(d.theme)
	case math.IsNaN(value):
		return d.theme.Floor
	}
	return d.color(value)
}

func (d *gridDrawing) loneArrow(cell grid.Cell, state int, tile *grid.Tile) {
	value := d.board.Layer.Cells[state]
	if math.IsNaN(value) || tile.Special() || d.routeActions[state] != 0 {
		return
	}
	if best := d.board.Layer.best(state); best.Len() == 1 {
		d.drawn |= loneArrows
		d.canvas.Shape(lone[d.world.Direction(best.First())].shape, d.centre(cell), d.size*0.9, 0, d.color(value).Legible().Faded(0.7))
	}
}
