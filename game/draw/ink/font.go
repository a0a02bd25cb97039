//go:build !js

package ink

import (
	"image"
	"image/draw"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A platformFont outside the browser is one of the Go fonts, with the system's fonts for what it lacks.
type platformFont struct {
	file   []byte
	parsed *opentype.Font
	faces  map[float64]font.Face
	isBold bool
	// shaper is made on first need, because finding the system's fonts is slow.
	shaper *shaper
}

func openFont(isBold bool) *platformFont {
	file := goregular.TTF
	if isBold {
		file = gomedium.TTF
	}
	parsed, err := opentype.Parse(file)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return &platformFont{file: file, parsed: parsed, faces: map[float64]font.Face{}, isBold: isBold}
}

const canShape = true

// shape returns nil for a line that is wholly in the Go font.
func (f *platformFont) shape(text string) *shapedLine {
	if !strings.ContainsFunc(text, f.lacks) {
		return nil
	}
	if f.shaper == nil {
		f.shaper = newShaper(newFallback(f.file, f.isBold))
	}
	return f.shaper.line(text)
}

func (f *platformFont) lacks(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return false
	}
	index, _ := f.parsed.GlyphIndex(nil, r)
	return index == 0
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
	if r >= firstShapedGlyph {
		return f.shaper.glyphs[r-firstShapedGlyph].mask(size, shift)
	}
	bounds, source, corner, _, _ := f.sized(size).Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * shift)}, r)
	mask := image.NewAlpha(bounds)
	if !bounds.Empty() {
		draw.Draw(mask, bounds, source, corner, draw.Src)
	}
	return mask
}
