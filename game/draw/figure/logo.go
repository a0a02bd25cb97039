package figure

import (
	"image"

	"qplayground/game/draw/ink"
)

var logoArrows = compass(ink.Arrow{Tail: .12, Neck: .265, Tip: .45, Shaft: .06, Head: .145})

// DrawLogo paints the product's mark, one cell with its four arrows, in a square at the origin.
func DrawLogo(canvas ink.Canvas, size float64) {
	box := ink.Rect{W: size, H: size}
	canvas.Rect(box, size*0.2, ink.Dark.Card)
	for action, share := range []float64{0.65, 1, 0.2, 0.4} {
		canvas.Shape(logoArrows[action].shape, box.Centre(), size*0.96, 0, ink.Dark.Values.At(share))
	}
}

// Logo is the mark as an icon of some size in pixels.
func Logo(size int) image.Image {
	canvas := ink.NewRaster(float64(size), float64(size), 1)
	DrawLogo(canvas, float64(size))
	return canvas.Image
}
