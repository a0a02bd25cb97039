package figure

import (
	"image"
	"math"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

// A Thumbnail is a world's tiles alone, with no values. It costs nothing to make,
// and thumbnails of one *World at one size are equal, so keep the world to spare a redrawing.
type Thumbnail struct {
	World *grid.World
	// Size is the width, and the greatest height. From 48 to 400 pixels is legible.
	Size float64
}

// Sizes of a thumbnail's cells.
const (
	largestThumbCell  = 56.0
	labelledThumbCell = 24.0 // shows its reward
	separateThumbCell = 10.0 // is a shape of its own, and not a pixel of one image
	smallestLandmark  = 4.0
)

// mostLandmarks is how many starts and terminal cells can be enlarged without hiding the world.
const mostLandmarks = 24

func (t Thumbnail) cell() float64 {
	cell := min(largestThumbCell, t.Size/float64(max(t.World.Rows(), t.World.Cols())))
	if cell >= separateThumbCell {
		return math.Floor(cell)
	}
	return cell
}

// Extent is the size of the drawing. A narrow world is centred in the width.
func (t Thumbnail) Extent() (width, height float64) {
	return t.Size, max(smallestLandmark, math.Round(t.cell()*float64(t.World.Rows())))
}

// Draw paints the thumbnail at the origin.
func (t Thumbnail) Draw(canvas ink.Canvas, theme *ink.Theme) {
	_, height := t.Extent()
	width := max(smallestLandmark, math.Round(t.cell()*float64(t.World.Cols())))
	area := ink.Rect{X: math.Floor((t.Size - width) / 2), W: width, H: height}
	p := &pen{canvas: canvas, theme: theme}
	if t.cell() < separateThumbCell {
		canvas.Pixels(t.pixels(p, area), area)
		t.landmarks(p, area)
		return
	}
	for cell, tile := range t.World.All() {
		t.tile(p, tile, ink.Square(t.centre(cell, area), t.cell()))
	}
}

func (t Thumbnail) centre(cell grid.Cell, area ink.Rect) ink.Point {
	return ink.Point{
		X: area.X + area.W*(float64(cell.Col)+0.5)/float64(t.World.Cols()),
		Y: area.Y + area.H*(float64(cell.Row)+0.5)/float64(t.World.Rows()),
	}
}

func (t Thumbnail) tile(p *pen, tile *grid.Tile, box ink.Rect) {
	color, kind := p.theme.Floor, kindOf(t.World, tile)
	if kind.isItem() {
		p.canvas.Rect(box.Inset(0.5), box.W*0.08, kind.ground(p.theme))
		p.item(kind, box.Centre(), box.W*0.75, p.itemColor(t.World, itemOf(kind, tile)))
		return
	}
	if tile.Wall || tile.Special() {
		color = kind.color(p.theme)
	}
	p.canvas.Rect(box.Inset(0.5), box.W*0.08, color)
	if tile.Start {
		ink.Ring(p.canvas, box.Centre(), box.W*0.32, max(2, box.W*0.1), p.theme.Accent)
	}
	if tile.Special() && box.W >= labelledThumbCell {
		style := ink.Style{Size: math.Floor(min(16, box.W*0.42)), Color: color.Legible(), Bold: true}
		p.write(numeral.Reward(rewardOf(t.World, tile)), box.Centre(), box.W*0.86, style)
	}
}

// pixels gives each cell a pixel. Where there are more cells than pixels it
// averages them, since picking one in every few could miss each wall of a maze.
func (t Thumbnail) pixels(p *pen, area ink.Rect) *image.RGBA {
	rows, cols := t.World.Rows(), t.World.Cols()
	width, height := min(cols, int(area.W)), min(rows, int(area.H))
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			from := grid.Cell{Row: y * rows / height, Col: x * cols / width}
			to := grid.Cell{Row: (y + 1) * rows / height, Col: (x + 1) * cols / width}
			t.average(p, from, to, img.Pix[img.PixOffset(x, y):])
		}
	}
	return img
}

// average writes the mean colour of a block of cells to a pixel.
func (t Thumbnail) average(p *pen, from, to grid.Cell, pixel []byte) {
	var red, green, blue, count int
	for row := from.Row; row < to.Row; row++ {
		for _, tile := range t.World.Row(row)[from.Col:to.Col] {
			color := p.theme.Floor
			if tile != grid.Plain {
				color = kindOf(t.World, tile).color(p.theme)
			}
			r, g, b, _ := color.Parts()
			red, green, blue, count = red+int(r), green+int(g), blue+int(b), count+1
		}
	}
	pixel[0], pixel[1], pixel[2], pixel[3] = byte(red/count), byte(green/count), byte(blue/count), 255
}

// landmarks enlarges the starts and terminal cells, which would otherwise be too small to see.
func (t Thumbnail) landmarks(p *pen, area ink.Rect) {
	if t.cell() >= smallestLandmark {
		return
	}
	var found []grid.Cell
	for cell, tile := range t.World.All() {
		if tile.Start || tile.Then == grid.End {
			found = append(found, cell)
		}
		if len(found) > mostLandmarks {
			return
		}
	}
	size := min(area.W, area.H, max(smallestLandmark, math.Round(t.Size/40)))
	for _, cell := range found {
		mark := ink.Square(t.centre(cell, area), size)
		mark.X = max(area.X, min(mark.X, area.Right()-size))
		mark.Y = max(area.Y, min(mark.Y, area.Bottom()-size))
		p.canvas.Rect(mark, 0, kindOf(t.World, t.World.At(cell)).color(p.theme))
	}
}
