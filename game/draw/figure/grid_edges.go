package figure

import (
	"strconv"

	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

// coordinates numbers the columns along the top, and the rows down the left.
func (d *gridDrawing) coordinates() {
	shown := d.placed.Bounds
	style := ink.Style{Size: 11, Color: d.theme.Soft, Align: ink.Centre}
	if d.size >= 64 {
		style.Size = 12
	}
	across := labelStride(d.size, 8+7*float64(len(strconv.Itoa(d.end.Col-1))))
	for col := (d.first.Col + across - 1) / across * across; col < d.end.Col; col += across {
		if x := d.centre(grid.Cell{Col: col}).X; x >= shown.X && x <= shown.Right() {
			d.canvas.Text(strconv.Itoa(col), ink.Point{X: x, Y: shown.Y - columnsHeight/2 - 0.5}, style)
		}
	}
	style.Align = ink.Right
	down := labelStride(d.size, 15)
	for row := (d.first.Row + down - 1) / down * down; row < d.end.Row; row += down {
		if y := d.centre(grid.Cell{Row: row}).Y; y >= shown.Y && y <= shown.Bottom() {
			d.canvas.Text(strconv.Itoa(row), ink.Point{X: shown.X - 4, Y: y}, style)
		}
	}
}

// labelStride is the round number of cells from one label to the next that leaves each some room.
func labelStride(cell, room float64) int {
	if cell >= room {
		return 1
	}
	for _, stride := range [...]int{2, 5, 10, 20, 50, 100, 200} {
		if float64(stride)*cell >= 2*room {
			return stride
		}
	}
	return 500
}

// wind labels each column with its push, in a strip below the cells.
func (d *gridDrawing) wind() {
	if d.size < 8 {
		return
	}
	shown, style := d.placed.Bounds, ink.Style{Size: 12, Color: d.theme.Accent, Bold: true, Align: ink.Centre}
	for col, push := range d.world.Keys().List("wind") {
		at := ink.Point{X: d.centre(grid.Cell{Col: col}).X, Y: shown.Bottom() + windHeight/2}
		if push == 0 || at.X < shown.X || at.X > shown.Right() {
			continue
		}
		label := "↑"
		if push < 0 {
			label = "↓"
		}
		if d.size >= smallestDetailed {
			label += strconv.Itoa(max(push, -push))
		}
		if d.size >= 2*smallestDetailed && gusty(d.world) {
			label += "±1"
		}
		d.canvas.Text(label, at, style)
	}
}

func windSample(p *pen, at ink.Point) {
	p.canvas.Text("↑", at, ink.Style{Size: 12, Color: p.theme.Accent, Bold: true, Align: ink.Centre})
}
