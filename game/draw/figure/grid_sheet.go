package figure

import (
	"image"
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

// A thumbnailSheet shows many combinations of items, each as a small map of its
// states' values under a row of the items. They are one image, so that a frame stays cheap.
type thumbnailSheet struct {
	area ink.Rect
	// cell is the size of a cell, and so of a pixel of the image.
	cell float64
	// Each thumbnail has a slot of whole cells, with a gap to its right and room for its label above.
	slot, gap     grid.Cell
	across, count int
	// first is the first combination shown, where there are too many to show all.
	first  int
	pixels image.RGBA
}

const (
	mostThumbnails   = 64
	largestThumbnail = 18.0 // a cell of one
	thumbnailGap     = 5.0
	thumbnailLabel   = 13.0
	// largestSheet is the side of an image that any graphics card takes. Only a stage with no room asks for more.
	largestSheet = 4096
)

// fitSheet finds the largest thumbnails that fit an area, with cells no larger than a limit.
func fitSheet(world *grid.World, width, height, limit float64) thumbnailSheet {
	s := thumbnailSheet{count: min(world.Combinations(), mostThumbnails)}
	for s.cell = min(limit, largestThumbnail); ; s.cell *= 0.95 {
		// Gaps shrink with very small thumbnails, so that some size always fits.
		s.gap.Row = min(int(math.Ceil(thumbnailLabel/s.cell)), max(3, world.Rows()/3))
		s.gap.Col = min(int(math.Ceil(thumbnailGap/s.cell)), max(2, world.Cols()/8))
		s.slot = grid.Cell{Row: world.Rows() + s.gap.Row, Col: world.Cols() + s.gap.Col}
		// A power of two across keeps each item in whole rows or columns.
		s.across = 1
		for s.across < s.count && float64(2*s.across*s.slot.Col-s.gap.Col)*s.cell <= width {
			s.across *= 2
		}
		s.area = ink.Rect{W: float64(s.across*s.slot.Col-s.gap.Col) * s.cell, H: float64(s.count/s.across*s.slot.Row) * s.cell}
		if s.area.W <= width && s.area.H <= height || s.cell < 0.01 {
			return s
		}
	}
}

// placeIn puts the sheet at the right or the bottom of an area, and returns the rest.
func (s *thumbnailSheet) placeIn(area ink.Rect, beside bool) (rest ink.Rect) {
	if beside {
		s.area.X, s.area.Y = area.Right()-s.area.W, area.Y+(area.H-s.area.H)/2
		area.W -= s.area.W + boardGap
		return area
	}
	s.area.X, s.area.Y = area.X+(area.W-s.area.W)/2, area.Bottom()-s.area.H
	area.H -= s.area.H + thumbnailGap
	return area
}

func (s *thumbnailSheet) labelHeight() float64 { return float64(s.gap.Row) * s.cell }

// corner is the pixel at the top left of the thumbnail with an index.
func (s *thumbnailSheet) corner(index int) grid.Cell {
	return grid.Cell{Row: index/s.across*s.slot.Row + s.gap.Row, Col: index % s.across * s.slot.Col}
}

// board is a thumbnail as a board of its own.
func (s *thumbnailSheet) board(large *Grid, index int) *Grid {
	corner := s.corner(index)
	origin := ink.Point{X: s.area.X + float64(corner.Col)*s.cell, Y: s.area.Y + float64(corner.Row)*s.cell}
	box := ink.Rect{X: origin.X, Y: origin.Y, W: float64(large.world.Cols()) * s.cell, H: float64(large.world.Rows()) * s.cell}
	return &Grid{
		compiled: large.compiled, world: large.world, combination: s.first + index,
		placed: Placement{View: box, Bounds: box, Origin: origin, StateSize: s.cell},
	}
}

func (s *thumbnailSheet) hit(world *grid.World, at ink.Point) (state int, found bool) {
	row, col := int((at.Y-s.area.Y)/s.cell), int((at.X-s.area.X)/s.cell)
	index := row/s.slot.Row*s.across + col/s.slot.Col
	cell := grid.Cell{Row: row%s.slot.Row - s.gap.Row, Col: col % s.slot.Col}
	if !s.area.Contains(at) || index >= s.count || !world.Contains(cell) {
		return 0, false
	}
	return world.StateWith(cell, s.first+index), true
}

func (s *thumbnailSheet) draw(p *pen, b *Board, large *Grid) {
	world := large.world
	width, height := s.across*s.slot.Col-s.gap.Col, s.count/s.across*s.slot.Row
	if max(width, height) > largestSheet {
		return
	}
	s.pixels = image.RGBA{Pix: slices.Grow(s.pixels.Pix[:0], 4*width*height)[:4*width*height], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	red, green, blue, alpha := p.theme.Card.Parts()
	for at := 0; at < len(s.pixels.Pix); at += 4 {
		*(*[4]byte)(s.pixels.Pix[at:]) = [4]byte{red, green, blue, alpha}
	}
	drawings := make([]gridDrawing, s.count)
	for i := range drawings {
		drawings[i] = gridDrawing{Grid: s.board(large, i), pen: p, board: b, size: s.cell, filled: true}
		corner := s.corner(i)
		for row := range world.Rows() {
			drawings[i].pixelRow(s.pixels.Pix[s.pixels.PixOffset(corner.Col, corner.Row+row):], grid.Cell{Row: row}, world.Cols())
		}
	}
	p.canvas.Pixels(&s.pixels, s.area)
	for i := range drawings {
		s.annotate(&drawings[i], drawings[i].combination == large.combination)
	}
	if s.count < world.Combinations() {
		note := numeral.Count(s.count) + " of " + numeral.Count(world.Combinations()) + " combinations"
		p.write(note, ink.Point{X: s.area.Centre().X, Y: s.area.Y - 4}, s.area.W, ink.Style{Size: 11, Color: p.theme.Soft})
	}
}

// annotate draws what goes over and above one thumbnail.
func (s *thumbnailSheet) annotate(d *gridDrawing, enlarged bool) {
	box := d.placed.Bounds
	d.routeLine()
	if s.cell >= smallestItem*0.8 {
		d.farItems()
	}
	if enlarged {
		d.canvas.Frame(box.Inset(-2), 2, 2, d.theme.Accent)
	}
	if agent := d.board.Marks.Agent; agent != nil && d.shows(agent.State) {
		d.agent(d.Locate(agent.State).Centre(), max(3, s.cell*0.4), ink.Point{})
	}
	items := d.world.Items()
	pitch := min(thumbnailLabel-1, s.labelHeight()-3, box.W/float64(len(items)))
	if pitch < 2 {
		return
	}
	for i, item := range items {
		at := ink.Point{X: box.X + (float64(i)+0.5)*pitch, Y: box.Y - pitch/2 - 2}
		switch carried := d.combination>>i&1 == 1; {
		case !carried:
			ink.Disc(d.canvas, at, max(0.5, pitch*0.18), d.theme.Unlearned)
		case item.Name != "":
			d.item(keyTile, at, pitch, d.itemColor(d.world, item.Name))
		default:
			d.item(coinTile, at, pitch*0.7, d.theme.Reward)
		}
	}
}
