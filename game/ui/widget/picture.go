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
