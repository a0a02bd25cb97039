package widget

import (
	"testing"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A banner counts how often it is drawn.
type banner struct {
	width float64
	drawn *int
}

func (b banner) Extent() (width, height float64) { return b.width, b.width / 4 }

func (b banner) Draw(canvas ink.Canvas, theme *ink.Theme) {
	*b.drawn++
	canvas.Rect(ink.Rect{W: b.width, H: b.width / 4}, 0, theme.Goal)
}

func TestAPictureIsDrawnOnceAndFitsItsDialog(t *testing.T) {
	u, drawn := newUser(t), 0
	canvas := ink.NewRaster(u.size.X, u.size.Y, 1)
	for _, theme := range []*ink.Theme{ink.Light, ink.Light, ink.Dark} {
		u.show(group(control.Dialog, "Worlds",
			group(control.Row, "", &node{Kind: control.Picture, ID: "small", Drawing: banner{64, &drawn}}, button("Maze", "", control.Quiet)),
			&node{Kind: control.Picture, ID: "large", Drawing: banner{960, &drawn}}))
		u.Draw(canvas, theme, nil)
	}
	u.equal("drawings of two pictures in two themes", drawn, 4)
	small, large := u.point("small"), u.point("large")
	u.equal("sizes", []float64{small.W, small.H, large.W, large.H}, []float64{64, 16, 480, 120})
	pixel := canvas.Image.RGBAAt(int(large.Right())-2, int(large.Bottom())-2)
	red, green, blue, _ := ink.Dark.Goal.Parts()
	u.equal("the far corner", []uint8{pixel.R, pixel.G, pixel.B}, []uint8{red, green, blue})
}
