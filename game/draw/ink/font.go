//go:build !js

package ink

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A platformFont outside the browser is one of the Go fonts.
type platformFont struct {
	parsed *opentype.Font
	faces  map[float64]font.Face
}

func openFont(isBold bool) *platformFont {
	parsed, err := opentype.Parse(map[bool][]byte{false: goregular.TTF, true: gomedium.TTF}[isBold])
	if err != nil {
		panic(err) // the font is compiled in
	}
	return &platformFont{parsed, map[float64]font.Face{}}
}

func (f *platformFont) sized(size float64) font.Face {
	if f.faces[size] == nil {
		f.faces[size], _ = opentype.NewFace(f.parsed, &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
	}
	return f.faces[size]
}

func (f *platformFont) advance(r rune) float64 {
	const size = 1024
	advance, _ := f.sized(size).GlyphAdvance(r)
	return float64(advance) / 64 / size
}

func (f *platformFont) render(r rune, size, shift float64) *image.Alpha {
	bounds, source, corner, _, _ := f.sized(size).Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * shift)}, r)
	mask := image.NewAlpha(bounds)
	if !bounds.Empty() {
		draw.Draw(mask, bounds, source, corner, draw.Src)
	}
	return mask
}
