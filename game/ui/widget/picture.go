package widget

import (
	"image"
	"math"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A printing is a drawing in one theme, at one width and density of pixels.
type printing struct {
	drawing      control.Drawing
	theme        *ink.Theme
	width, scale float64
}

// picture shrinks a drawing that is wider than its slot.
func (l layout) picture(n *control.Node, s slot) float64 {
	width, height := n.Drawing.Extent()
	s.width = clamp(s.width, 1, width)
	height = math.Ceil(height * s.width / width)
	l.add(part{key: key{role: rolePicture, id: n.ID}, node: n, rect: s.rect(height), tip: n.Label})
	return height
}

const (
	tilePadding = 8
	tileLines   = 3
	tileLine    = 15
)

// tile is a button that holds a drawing, and under that its label. All tiles are one size, so that they line up.
func (l layout) tile(n *control.Node, s slot) float64 {
	const height = control.TileHeight + tileLines*tileLine + 2*tilePadding
	l.control(roleButton, n, s.rect(height), "", s.width)
	inner := s.inset(tilePadding).below(tilePadding)
	wide, tall := n.Drawing.Extent()
	scale := min(1, control.TileHeight/tall)
	box := ink.Rect{W: math.Round(wide * scale), H: math.Round(tall * scale)}
	box.X, box.Y = inner.x+math.Floor((inner.width-box.W)/2), inner.y+math.Floor((control.TileHeight-box.H)/2)
	l.add(part{key: key{role: rolePicture, id: n.ID}, node: n, rect: box})
	lines := smallFont.Wrap(n.Label, inner.width)
	for i, line := range lines[:min(len(lines), tileLines)] {
		l.line(line, inner.below(control.TileHeight+tilePadding/2+float64(i)*tileLine).rect(tileLine), smallFont.aligned(ink.Centre), labelColor(n))
	}
	return height
}

// picture draws a drawing the first time that it is in view, and copies it after that.
func (b brush) picture(p *part, rect ink.Rect) {
	wanted := printing{p.node.Drawing, b.theme, rect.W, b.Scale()}
	img := b.window.pictures.before[wanted]
	if img == nil {
		width, height := wanted.drawing.Extent()
		canvas := ink.NewRaster(width, height, wanted.scale*rect.W/width)
		canvas.Rect(ink.Rect{W: width, H: height}, 0, b.theme.Card)
		wanted.drawing.Draw(canvas, b.theme)
		img = canvas.Image
	}
	b.window.pictures.now[wanted] = img
	b.Pixels(img, rect)
}

// A pictureCache holds the pictures of this painting of the window and of the one before.
type pictureCache struct{ now, before map[printing]*image.RGBA }

// turn starts a painting, and so forgets the pictures that the last one did not show.
func (c *pictureCache) turn() { c.before, c.now = c.now, map[printing]*image.RGBA{} }
